import type { ReportedRun } from "./reported-run.ts";

export type TaskFacet = "pack" | "modality" | "skill" | "release";

/** A year or a month stands for its first day, so a task in doubt counts as the older. */
const firstDay = (date: string): string => `${date}-01-01`.slice(0, 10);

function releaseOf({ fresh, released }: ReportedRun, cutoff?: string): string {
  if (fresh) return "fresh";
  if (!/^\d{4}/.test(released)) return "unknown";
  if (!cutoff) return "published";
  return `${firstDay(released) < firstDay(cutoff) ? "before" : "since"} ${cutoff}`;
}

/** The ways to group tasks, each with the groups that a run's task is in. `cutoff` is a date. */
export const taskFacets = (cutoff?: string): [TaskFacet, (run: ReportedRun) => string[]][] => [
  ["pack", ({ pack }) => [pack ?? "(none)"]],
  ["modality", ({ modality }) => [modality]],
  ["skill", ({ skills }) => skills],
  ["release", (run) => [releaseOf(run, cutoff)]],
];
