import type { Lock } from "@mlproctor/core";

/** Package managers pass on a signal that the terminal has sent to their child already. */
const ECHO_MS = 300;

/** The first Ctrl-C aborts the signal, so that runs are saved. The second ends the process. */
export function abortOnInterrupt(
  report: (message: string) => void,
  notice = "Stopping and saving. Press Ctrl-C again to force.",
): AbortSignal {
  const controller = new AbortController();
  let firstAt = Number.POSITIVE_INFINITY;
  const interrupt = (): void => {
    if (performance.now() - firstAt > ECHO_MS) process.exit(1);
    if (controller.signal.aborted) return;
    firstAt = performance.now();
    report(notice);
    controller.abort();
  };
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt).on("SIGHUP", interrupt);
  return controller.signal;
}

/** Adds `cancel` to what aborts a signal. A process that has lost its lock ends at once. */
export function obeying(
  lock: Lock,
  signal: AbortSignal,
  report: (message: string) => void,
): AbortSignal {
  lock.lost.addEventListener("abort", () => {
    report("error: Another process has taken this work over.");
    process.exit(1);
  });
  lock.stopRequested.addEventListener("abort", () => report("Cancelled. Stopping and saving."));
  return AbortSignal.any([signal, lock.stopRequested]);
}
