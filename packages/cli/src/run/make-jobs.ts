import type { Job, ModelClients, ReadyTask } from "@mlproctor/core";
import type { ModelPool } from "@mlproctor/models";
import type { ModelChoice, ModelClient, PlannedRun } from "@mlproctor/sdk";
import type { LoadedAgent } from "./configure-agents.ts";

async function clientsFor(pool: ModelPool, choice: ModelChoice): Promise<ModelClients> {
  const client = (name = choice.name): Promise<ModelClient> =>
    pool.client(name, name === choice.name ? choice.options : {});
  return { main: await client(), fast: await client(choice.fast), edit: await client(choice.edit) };
}

/** Joins each entry of the plan to the task, agent and models that it names. */
export function makeJobs(
  runs: readonly PlannedRun[],
  loaded: {
    tasks: readonly ReadyTask[];
    agents: readonly Pick<LoadedAgent, "entry" | "agent">[];
    pool: ModelPool;
  },
): Promise<Job[]> {
  return Promise.all(
    runs.map(async (planned) => {
      const ready = loaded.tasks.find(({ task }) => task.manifest.id === planned.task);
      const { agent, entry } = loaded.agents.find((it) => it.entry.name === planned.agent) ?? {};
      if (!ready || !agent) throw new Error(`${planned.id} names what was not loaded.`);
      const models = planned.model ? await clientsFor(loaded.pool, planned.model) : undefined;
      return { planned, ready, agent, models, restart: !entry?.replayable };
    }),
  );
}
