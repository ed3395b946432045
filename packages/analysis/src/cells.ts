import type { RunRecord } from "@mlproctor/sdk";
import { groupBy } from "./group-by.ts";

export type Cell<Run = RunRecord> = [Run, ...Run[]];

/** A task on one version of its data. */
export const taskKey = ({ task, taskVersion, profile, dataDigest }: RunRecord): string =>
  JSON.stringify([task, taskVersion, profile, dataDigest]);

/** A contender is an agent with one variant and one model, in or out of a sandbox. */
export const contenderKey = ({ agent, variant, model, isolated }: RunRecord): string =>
  JSON.stringify([agent, variant, model, isolated]);

/** Groups runs that differ only in their seed. Nothing else is ever pooled. */
export const groupIntoCells = <Run extends RunRecord>(runs: readonly Run[]): Cell<Run>[] =>
  groupBy(runs, (run) => taskKey(run) + contenderKey(run));
