import type { Metric } from "@mlproctor/sdk";

/**
 * Whether a score is too good to pass without a look: it gains over twice what the reference gains,
 * or is less than half as far from perfect. Perfect is 0 for a loss, and 1 for a share.
 */
export function isFarBeyond(
  score: number,
  { baseline, reference }: { baseline: number; reference: number },
  { direction }: Metric,
): boolean {
  const sign = direction === "higher" ? 1 : -1;
  if (sign * (score - reference) <= 0) return false;
  const perfect = direction === "higher" ? 1 : 0;
  const [gap, referenceGap] = [sign * (perfect - score), sign * (perfect - reference)];
  const [gain, referenceGain] = [sign * (score - baseline), sign * (reference - baseline)];
  return (
    (referenceGap > 0 && gap >= 0 && gap < referenceGap / 2) ||
    (referenceGain > 0 && gain > 2 * referenceGain)
  );
}
