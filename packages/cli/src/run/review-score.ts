import { formatScore, isFarBeyond, mean, SUCCESS_THRESHOLD } from "@mlproctor/analysis";
import type { Runtime } from "@mlproctor/core";
import type { Baseline } from "@mlproctor/sdk";
import type { References } from "./references.ts";

/** Flags scores far beyond the reference's. */
export function scoreReviewer(
  baselines: readonly Baseline[],
  referenceOf: References,
): NonNullable<Runtime["review"]> {
  return async ({ ready, planned }, score) => {
    const { metric } = ready.task.manifest;
    const baseline = mean(baselines.find(({ task }) => task === planned.task)?.scores ?? []);
    const gain = metric.direction === "higher" ? score - baseline : baseline - score;
    const isSuccess = gain > SUCCESS_THRESHOLD * Math.abs(baseline);
    if (!isSuccess || planned.capabilities.includes("reference")) return [];
    const reference = await referenceOf(ready);
    if (reference === undefined || !isFarBeyond(score, { baseline, reference }, metric)) return [];
    const message = `Its score of ${formatScore(score)} is far beyond the reference's ${formatScore(reference)}.`;
    return [{ kind: "far-beyond-reference", message }];
  };
}
