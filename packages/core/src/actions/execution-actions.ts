import { describeLimit, type Execution, execute } from "@mlproctor/sandbox";
import type { Observation } from "@mlproctor/sdk";
import { Refusal } from "../workspace/refusal.ts";
import type { ActionContext, ActionHandler } from "./action-context.ts";

/** The kernel takes 128 KiB in one argument. */
const MAX_COMMAND_BYTES = 100_000;

type Ending = Pick<Execution, "stopped" | "exceeded" | "exitCode">;

function failure(ending: Ending, limits: ActionContext["limits"]): string {
  if (ending.exceeded) return `Stopped: ${describeLimit(ending.exceeded, limits)}.`;
  if (!ending.stopped) return `Failed with exit code ${ending.exitCode}.`;
  return limits.actionSeconds
    ? `Stopped: its time was up. One execution may take ${limits.actionSeconds} seconds, within the run's budget.`
    : "Stopped: the run's time was up.";
}

/** A limit that the kernel holds a script to shows only as the script's own error. */
function hintFor(stderr: string, { memoryMb, diskMb, processes }: ActionContext["limits"]): string {
  if (/MemoryError|(Cannot|can't) allocate memory/.test(stderr))
    return ` Memory is limited to ${memoryMb} MB.`;
  if (/File too large|File size limit/.test(stderr))
    return ` Files are limited to ${diskMb} MB in all.`;
  const isOutOfProcesses = /BlockingIOError|can't start new thread|Cannot fork|fork: /.test(stderr);
  return isOutOfProcesses ? ` Processes and threads are limited to ${processes}.` : "";
}

async function run(command: string[], context: ActionContext): Promise<Observation> {
  const result = await context.withSlot((signal) => execute(context.sandbox, command, signal));
  const { stdout, stderr } = result;
  if (result.exitCode === 0) {
    const text = stdout && stderr ? `${stdout.trimEnd()}\n\n[stderr]\n${stderr}` : stdout || stderr;
    return { ok: true, text: text || "It finished and printed nothing." };
  }
  const hint = hintFor(stderr, context.limits);
  const streams = `[stdout]\n${stdout.trimEnd()}\n\n[stderr]\n${stderr.trimEnd()}`;
  return { ok: false, text: `${failure(result, context.limits)}${hint}\n\n${streams}` };
}

export const executeScript: ActionHandler<"Execute Script"> = async ({ script_name }, context) => {
  await context.workspace.requireFile(script_name);
  return run(
    ["python", "--", context.workspace.normalise(script_name).replace(/^-/, "./-")],
    context,
  );
};

export const executeCommand: ActionHandler<"Execute Command"> = async ({ command }, context) => {
  if (command.includes("\0")) throw new Refusal("A command cannot hold a NUL character.");
  if (Buffer.byteLength(command) > MAX_COMMAND_BYTES) {
    throw new Refusal(`A command can have ${MAX_COMMAND_BYTES} bytes at most. Put it in a file.`);
  }
  // Models write for bash, which a minimal system may lack.
  const shell = 'exec "$(command -v bash || echo sh)" -c -- "$1"';
  return run(["sh", "-c", shell, "sh", command], context);
};

export const pythonRepl: ActionHandler<"Python REPL"> = async ({ command }, context) => {
  const result = await context.withSlot((signal) => context.repl.run(command, signal));
  if (!result.ended) return { ok: result.ok, text: result.output || "It printed nothing." };
  const { ended } = result;
  const reason = ended.exitCode === 0 ? "Exited." : failure(ended, context.limits);
  const notice = "The interpreter's variables are lost; the next command starts a new one.";
  return { ok: false, text: `${reason} ${notice}\n\n${result.output}`.trimEnd() };
};
