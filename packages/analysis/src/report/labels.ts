import type { RunRecord } from "@mlproctor/sdk";
import { contenderKey, taskKey } from "../cells.ts";
import { groupBy } from "../group-by.ts";

export interface Labels {
  task(run: RunRecord): string;
  contender(run: RunRecord): string;
}

/** Names tasks and contenders as briefly as tells them apart among these runs. */
export function labelsFor(runs: readonly RunRecord[]): Labels {
  const tasks = new Map<string, string>();
  const firsts = groupBy(runs, taskKey).map(([first]) => first);
  for (const twins of groupBy(firsts, ({ task }) => task)) {
    const details = [
      (run: RunRecord): string => `v${run.taskVersion}`,
      (run: RunRecord): string => run.profile,
      (run: RunRecord): string => `data ${run.dataDigest.slice(0, 8)}`,
    ].filter((detail) => new Set(twins.map(detail)).size > 1);
    for (const run of twins) {
      const suffix = twins.length > 1 ? ` (${details.map((it) => it(run)).join(", ")})` : "";
      tasks.set(taskKey(run), run.task + suffix);
    }
  }

  const keys = new Set(runs.map(contenderKey));
  return {
    task: (run) => tasks.get(taskKey(run)) ?? run.task,
    contender(run) {
      const hasTwin = !run.isolated && keys.has(contenderKey({ ...run, isolated: true }));
      const details = [run.variant !== "default" && run.variant, hasTwin && "unisolated"];
      const suffix = details.some(Boolean) ? ` (${details.filter(Boolean).join(", ")})` : "";
      return `${run.agent}${suffix}${run.model ? ` · ${run.model}` : ""}`;
    },
  };
}
