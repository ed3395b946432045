import { cachedScores, hasReference, type ReadyTask, readBaseline } from "@mlproctor/core";
import { writeJson } from "@mlproctor/data";
import type { Host } from "@mlproctor/sandbox";
import { baselineFile, baselineSeedsOf } from "../run/baselines.ts";
import type { Experiment } from "../run/executor.ts";
import { referenceFile, storedReference } from "../run/references.ts";

const isMeasured = (dir: string, { task }: ReadyTask): boolean =>
  task.manifest.scoring === "pass-fail" ||
  (readBaseline(dir, task.manifest.id) !== undefined &&
    (!hasReference(task) || storedReference(dir, task.manifest.id) !== undefined));

/** Spares a job for scores that the cache has, unless they depend on the machine. */
async function takeFromCache(
  host: Host,
  { dir, plan }: Experiment,
  ready: ReadyTask,
): Promise<void> {
  const { id, timed, resources } = ready.task.manifest;
  if (timed || resources.gpu || isMeasured(dir, ready)) return;
  const baseline = await cachedScores(host, ready, "baseline", baselineSeedsOf(plan));
  if (baseline && !readBaseline(dir, id)) await writeJson(baselineFile(dir, id), baseline);
  const reference = hasReference(ready.task) && (await cachedScores(host, ready, "reference", 1));
  if (reference) await writeJson(referenceFile(dir, id), reference);
}

/** The tasks whose baseline or reference a job must measure. */
export async function unmeasuredTasks(
  host: Host,
  experiment: Experiment,
  tasks: readonly ReadyTask[],
): Promise<ReadyTask[]> {
  for (const ready of tasks) await takeFromCache(host, experiment, ready);
  return tasks.filter((ready) => !isMeasured(experiment.dir, ready));
}
