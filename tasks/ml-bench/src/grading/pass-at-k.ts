const KS = [1, 2, 5];

/** The chance that k of n candidates, drawn without replacement, hold one of those that pass. */
export function passAtK(candidates: number, passing: number, k: number): number {
  let noneDrawn = 1;
  for (let drawn = 0; drawn < k; drawn++) {
    noneDrawn *= Math.max(0, candidates - passing - drawn) / (candidates - drawn);
  }
  return 1 - noneDrawn;
}

/** `pass@k` is the unbiased estimate. `first@k`, ML-Bench's own figure, looks at the first k. */
export function passMetrics(passes: readonly boolean[]): Record<string, number> {
  const passing = passes.filter(Boolean).length;
  return Object.fromEntries(
    KS.filter((k) => k <= passes.length).flatMap((k) => [
      [`pass@${k}`, passAtK(passes.length, passing, k)],
      [`first@${k}`, Number(passes.slice(0, k).includes(true))],
    ]),
  );
}
