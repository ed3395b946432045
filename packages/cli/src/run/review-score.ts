import { join } from "node:path";
import { formatScore, isFarBeyond, mean, SUCCESS_THRESHOLD } from "@mlproctor/analysis";
import { BrokenTask, hasReference, type ReadyTask, type Runtime, scoresOf } from "@mlproctor/core";
import { writeJson } from "@mlproctor/data";
import type { Host } from "@mlproctor/sandbox";
import type { Baseline } from "@mlproctor/sdk";

/** Flags scores far beyond the reference's. That is measured only once some run has succeeded. */
export function scoreReviewer(
  host: Host,
  { dir, baselines }: { dir: string; baselines: readonly Baseline[] },
  runtime: Runtime,
): NonNullable<Runtime["review"]> {
  const references = new Map<ReadyTask, Promise<number | undefined>>();
  const measure = async (ready: ReadyTask): Promise<number | undefined> => {
    try {
      const reference = await scoresOf(host, ready, "reference", 1, runtime);
      await writeJson(join(dir, "references", `${reference.task}.json`), reference);
      return mean(reference.scores);
    } catch (error) {
      if (!(error instanceof BrokenTask)) throw error;
      host.report(`warning: No score is checked against the reference. ${error.message}`);
      return undefined;
    }
  };

  return async ({ ready, planned }, score) => {
    const { metric } = ready.task.manifest;
    const baseline = mean(baselines.find(({ task }) => task === planned.task)?.scores ?? []);
    const gain = metric.direction === "higher" ? score - baseline : baseline - score;
    const isSuccess = gain > SUCCESS_THRESHOLD * Math.abs(baseline);
    if (!isSuccess || planned.capabilities.includes("reference") || !hasReference(ready.task))
      return [];
    if (!references.has(ready)) references.set(ready, measure(ready));
    const reference = await references.get(ready);
    if (reference === undefined || !isFarBeyond(score, { baseline, reference }, metric)) return [];
    const message = `Its score of ${formatScore(score)} is far beyond the reference's ${formatScore(reference)}.`;
    return [{ kind: "far-beyond-reference", message }];
  };
}
