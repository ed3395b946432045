import type { Limits } from "./limits.ts";

/**
 * Wraps a command in a shell that caps each process's memory and files. The shell stays as the
 * parent, so that under bubblewrap it is process 1 and reaps orphans. The command is passed as
 * arguments and is never parsed. `first` is our own shell code, which runs before it.
 */
export function limitedCommand(command: readonly string[], limits: Limits, first = ":"): string[] {
  const caps = `ulimit -c 0; ulimit -d ${limits.memoryMb * 1024}; ulimit -f ${limits.diskMb * 2048}`;
  return ["/bin/sh", "-c", `${first}; { ${caps}; } 2>/dev/null; "$@"; exit $?`, "sh", ...command];
}
