import { spawn } from "node:child_process";
import { mkdtempSync, symlinkSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cleanEnvironment } from "./clean-environment.ts";
import { limitedCommand } from "./limited-command.ts";
import type { ProcessExit, Sandbox, SandboxProcess, SandboxSpec } from "./sandbox.ts";
import { killIfAlive, shellExitCode } from "./signal-process.ts";

const DRAIN_MS = 1000;

/** Runs code as the user, with a clean environment and limits, but with nothing hidden from it. */
export function unisolatedSandbox(): Sandbox {
  return {
    kind: "none",
    isolated: false,
    open(spec) {
      symlinkSync(spec.dataDir, join(spec.workspace, "data"), "dir");
      return { start: (command) => start(command, spec) };
    },
  };
}

function start(command: readonly string[], spec: SandboxSpec): SandboxProcess {
  const scratch = mkdtempSync(join(tmpdir(), "mlproctor-scratch-"));
  const [shell = "", ...args] = limitedCommand(command, spec.memoryMb);
  const child = spawn(shell, args, {
    cwd: spec.workspace,
    env: cleanEnvironment(spec, { python: spec.python.dir, scratch }),
    detached: true,
  });
  let gone = false;
  const signal = (name: NodeJS.Signals): void => {
    if (child.pid !== undefined && !gone) killIfAlive(-child.pid, name);
  };
  const kill = (): void => signal("SIGKILL");
  const pause = (): (() => void) => {
    signal("SIGSTOP");
    return () => signal("SIGCONT");
  };
  const exited = new Promise<ProcessExit>((resolve, reject) => {
    child.once("error", reject);
    child.once("exit", () => {
      kill();
      gone = true;
      // A process that left the group may hold the pipes open for ever.
      setTimeout(() => {
        child.stdout.destroy();
        child.stderr.destroy();
      }, DRAIN_MS).unref();
    });
    child.once("close", (code, signal) =>
      resolve({ exitCode: shellExitCode(code, signal), outOfMemory: false }),
    );
  }).finally(() => rm(scratch, { recursive: true, force: true }).catch(() => {}));
  return { stdin: child.stdin, stdout: child.stdout, stderr: child.stderr, exited, kill, pause };
}
