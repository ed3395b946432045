import { join } from "node:path";
import type { ActionContext } from "../actions/action-context.ts";
import { Repl } from "../actions/repl.ts";
import { sandboxSpec } from "../experiment/sandbox-spec.ts";
import { Snapshots } from "../workspace/snapshots.ts";
import { createWorkspace } from "../workspace/task-files.ts";
import { Workspace } from "../workspace/workspace.ts";
import type { LiveRun } from "./live-run.ts";
import { meteredModels } from "./metered-models.ts";
import { MAX_TIMER_MS } from "./run-clock.ts";
import type { RunParts } from "./run-context.ts";
import type { Job, RunServices } from "./run-services.ts";

/** Runs `work` with a signal that aborts with the run, or after `seconds`. */
async function withDeadline<Result>(
  run: LiveRun,
  seconds: number | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = seconds && setTimeout(abort, Math.min(seconds * 1000, MAX_TIMER_MS));
  run.signal.throwIfAborted();
  run.signal.addEventListener("abort", abort);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    run.signal.removeEventListener("abort", abort);
  }
}

/** Makes a run's workspace and sandbox, and binds its actions to them. */
export async function openEnvironment(
  run: LiveRun,
  { planned, ready, models }: Job,
  services: RunServices,
): Promise<RunParts> {
  const { task, data, problem } = ready;
  const { resources, budget } = task.manifest;
  const dir = join(services.experimentDir, planned.id, "workspace");
  await createWorkspace(task, dir);

  const hidden = [...services.hidden, services.experimentDir];
  const sandbox = services.sandbox.open(
    sandboxSpec(ready, { workspace: dir, hidden, seed: planned.seed }),
  );

  const callModel = models && meteredModels(run, models, services.stopExperiment);
  const { askPerson } = services;
  const actions: ActionContext = {
    problem,
    workspace: new Workspace(dir, data.publicDir),
    sandbox,
    repl: new Repl(sandbox),
    limits: { memoryMb: resources.memoryMb, actionSeconds: budget.actionSeconds },
    async withSlot(work) {
      const release = await run.clock.uncharged(services.slots.lease(resources.cpus, run.signal));
      return withDeadline(run, budget.actionSeconds, work).finally(release);
    },
    callModel: callModel && ((role, request) => callModel(role, request, "action")),
    askPerson:
      askPerson &&
      (async (request) => {
        const answer = await run.clock.uncharged(askPerson(planned, request, run.signal));
        if (answer) run.helpReceived += 1;
        return answer;
      }),
  };
  return { run, actions, callModel, snapshots: new Snapshots(dir, services.store) };
}
