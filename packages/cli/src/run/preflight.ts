import { folderProblem, missingData } from "@mlproctor/core";
import type { ModelPool } from "@mlproctor/models";
import type { Host } from "@mlproctor/sandbox";
import type { PlannedRun, Task } from "@mlproctor/sdk";
import type { RunSettings } from "./run-settings.ts";

async function modelProblem(
  pool: ModelPool,
  name: string,
  hasCap: boolean,
): Promise<string | undefined> {
  const missing = pool.missingSetting(name);
  if (missing || !hasCap || (await pool.pricing(name))) return missing;
  return `The price of ${name} is unknown, so --max-cost cannot be enforced. Give it with --price ${name}=IN,OUT (dollars per million tokens), or leave out --max-cost.`;
}

/** What keeps the models of some runs from being called, or their cost from being capped. */
export async function modelProblems(
  pool: ModelPool,
  runs: readonly PlannedRun[],
): Promise<string[]> {
  const models = new Set(
    runs.flatMap(({ model }) =>
      model ? [model.name, model.fast ?? model.name, model.edit ?? model.name] : [],
    ),
  );
  const hasCap = runs.some(({ budget }) => budget.costUsd);
  const problems = await Promise.all([...models].map((name) => modelProblem(pool, name, hasCap)));
  return [...new Set(problems)].filter((problem) => problem !== undefined);
}

/** All that the user must see to before the plan can run, found without fetching anything. */
export async function preflight(
  host: Host,
  pool: ModelPool,
  settings: RunSettings,
  plan: { tasks: readonly Task[]; runs: readonly PlannedRun[] },
): Promise<string[]> {
  const problems = await Promise.all([
    ...(await modelProblems(pool, plan.runs)),
    ...plan.tasks.map((task) => missingData(host, task, settings.profile)),
    folderProblem(settings.out),
  ]);
  return [...new Set(problems)].filter((problem) => problem !== undefined);
}
