const INTERVAL_MS = 5000;

/** Returns a function that passes on a call now and then, so that quick work says nothing. */
export function occasionally(report: () => void): () => void {
  let last = performance.now();
  return () => {
    if (performance.now() - last < INTERVAL_MS) return;
    last = performance.now();
    report();
  };
}
