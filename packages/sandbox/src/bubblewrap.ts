import { spawn } from "node:child_process";
import { chmodSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { PYTHON_MOUNT, sandboxMounts } from "./bubblewrap-mounts.ts";
import { cleanEnvironment } from "./clean-environment.ts";
import { limitedCommand } from "./limited-command.ts";
import { watchMemory } from "./memory-watchdog.ts";
import { pauseNamespace } from "./pause-namespace.ts";
import {
  type ProcessExit,
  type Sandbox,
  type SandboxProcess,
  type SandboxSpec,
  WORKSPACE_MOUNT,
} from "./sandbox.ts";
import { killIfAlive, shellExitCode } from "./signal-process.ts";

export interface BubblewrapProgram {
  path: string;
  version: string;
  /** Whether it has `--size`, which bounds /tmp. */
  sizesTmpfs: boolean;
  /** The flags that isolate a command on this machine. */
  isolation: string[];
}

// With the command as process 1, bubblewrap returns only after the kernel has emptied the whole
// process namespace, so nothing can still be writing when a snapshot or the grader reads.
export const ISOLATION_FLAGS = [
  ...["--unshare-all", "--as-pid-1", "--die-with-parent", "--new-session"],
  ...["--cap-drop", "ALL", "--hostname", "sandbox", "--proc", "/proc", "--dev", "/dev"],
];

/** A user namespace of its own would let code get out from under the mount at `data/`. */
export const NO_NESTING_FLAGS = ["--unshare-user", "--disable-userns"];

/** Undoes what would make the next sandbox fail to start, and so pass for a fault of ours. */
function repairWorkspace(workspace: string): void {
  const data = join(workspace, "data");
  chmodSync(workspace, 0o755);
  if (lstatSync(data, { throwIfNoEntry: false })?.isDirectory()) return;
  rmSync(data, { force: true });
  mkdirSync(data);
}

export function bubblewrapSandbox(program: BubblewrapProgram): Sandbox {
  return {
    kind: "bubblewrap",
    isolated: true,
    open(spec) {
      repairWorkspace(spec.workspace);
      const size = program.sizesTmpfs ? ["--size", String(spec.memoryMb * 2 ** 19)] : [];
      const flags = [
        ...program.isolation,
        ...[...size, "--tmpfs", "/tmp", ...size, "--tmpfs", "/dev/shm"],
        ...sandboxMounts(spec),
        ...["--remount-ro", "/dev", "--remount-ro", "/proc", "--remount-ro", "/"],
        ...["--chdir", WORKSPACE_MOUNT, "--json-status-fd", "3"],
      ];
      return {
        start(command) {
          repairWorkspace(spec.workspace);
          return start(
            program.path,
            [...flags, "--", ...limitedCommand(command, spec.memoryMb)],
            spec,
          );
        },
      };
    },
  };
}

function start(path: string, args: string[], spec: SandboxSpec): SandboxProcess {
  const child = spawn(path, args, {
    env: cleanEnvironment(spec, { python: PYTHON_MOUNT, scratch: "/tmp" }),
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    // Ctrl-C is for the harness, which then ends its sandboxes in order.
    detached: true,
  });
  let status = "";
  let complaint = "";
  let firstPid: number | undefined;
  let killed = false;
  let outOfMemory = false;
  let stopWatching = (): void => {};

  const running = (): boolean => child.exitCode === null && child.signalCode === null;
  const kill = (): void => {
    killed = true;
    if (firstPid !== undefined && running()) killIfAlive(firstPid);
  };

  child.stderr.once("data", (chunk: Buffer) => {
    complaint = chunk.toString("utf8", 0, 500).trim();
  });
  (child.stdio[3] as Readable).on("data", (chunk: Buffer) => {
    status += chunk.toString();
    const announced = /"child-pid": *(\d+)\D/.exec(status)?.[1];
    if (firstPid !== undefined || announced === undefined) return;
    firstPid = Number(announced);
    if (killed) kill();
    stopWatching = watchMemory(firstPid, spec.memoryMb, () => {
      outOfMemory = true;
      kill();
    });
  });

  const exited = new Promise<ProcessExit>((resolve, reject) => {
    child.once("error", reject);
    child.once("close", (code, signal) => {
      stopWatching();
      // bubblewrap reports an exit code only for a command that it managed to start.
      if (killed || status.includes('"exit-code"')) {
        resolve({ exitCode: shellExitCode(code, signal), outOfMemory });
      } else {
        reject(new Error(`The sandbox failed: ${complaint || `it ended with ${signal ?? code}`}`));
      }
    });
  });
  const pause = (): (() => void) =>
    firstPid !== undefined && running() ? pauseNamespace(firstPid) : () => {};
  return { stdin: child.stdin, stdout: child.stdout, stderr: child.stderr, exited, kill, pause };
}
