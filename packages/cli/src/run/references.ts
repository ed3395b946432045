import { join } from "node:path";
import { mean } from "@mlproctor/analysis";
import {
  BrokenTask,
  hasReference,
  type ReadyTask,
  type Runtime,
  readVersioned,
  scoresOf,
} from "@mlproctor/core";
import { writeJson } from "@mlproctor/data";
import type { Host } from "@mlproctor/sandbox";
import type { Baseline } from "@mlproctor/sdk";

/** The score of a task's reference, if it has one that works. */
export type References = (ready: ReadyTask) => Promise<number | undefined>;

export const referenceFile = (dir: string, task: string): string =>
  join(dir, "references", `${task}.json`);

export const storedReference = (dir: string, task: string): Baseline | undefined =>
  readVersioned(referenceFile(dir, task));

/** Measures each reference when it is first asked for, and keeps its score in the experiment. */
export function referencesOf(host: Host, dir: string, runtime: Runtime): References {
  const measured = new Map<ReadyTask, Promise<number | undefined>>();
  const measure: References = async (ready) => {
    if (!hasReference(ready.task) || ready.task.manifest.scoring === "pass-fail") return undefined;
    try {
      const reference = await scoresOf(host, ready, "reference", 1, runtime);
      await writeJson(referenceFile(dir, reference.task), reference);
      return mean(reference.scores);
    } catch (error) {
      if (!(error instanceof BrokenTask)) throw error;
      host.report(`warning: No score is set against the reference. ${error.message}`);
      return undefined;
    }
  };
  return (ready) => {
    const score = measured.get(ready) ?? measure(ready);
    measured.set(ready, score);
    return score;
  };
}
