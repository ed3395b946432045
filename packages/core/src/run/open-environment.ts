import { join } from "node:path";
import type { Grade } from "@mlproctor/sdk";
import type { ActionContext } from "../actions/action-context.ts";
import { Repl } from "../actions/repl.ts";
import { checkSubmission } from "../experiment/check-submission.ts";
import { runGrader } from "../experiment/run-grader.ts";
import { sandboxSpec } from "../experiment/sandbox-spec.ts";
import { Workspace } from "../workspace/workspace.ts";
import { KeptWorkspace } from "./kept-workspace.ts";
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

/** Makes or restores a run's workspace and sandbox, and binds its actions to them. */
export async function openEnvironment(
  run: LiveRun,
  { planned, ready, models }: Omit<Job, "agent">,
  services: RunServices,
): Promise<RunParts> {
  const { task, data, problem } = ready;
  const { resources, budget } = task.manifest;
  const dir = join(services.experimentDir, planned.id, "workspace");
  const kept = new KeptWorkspace(dir, services.store, resources);
  const { snapshot } = run.startingPoint;
  await (snapshot ? kept.returnTo(snapshot, run.startingPoint) : kept.create(task));

  const hidden = [...services.hidden, services.experimentDir];
  const sandbox = services.sandbox.open(
    sandboxSpec(ready, { workspace: dir, hidden, seed: planned.seed }),
  );

  const callModel = models && meteredModels(run, models, services.stopExperiment);
  const { askPerson } = services;
  const workspace = new Workspace(dir, data.publicDir);
  const actions: ActionContext = {
    problem,
    workspace,
    sandbox,
    repl: new Repl(sandbox),
    limits: { ...resources, actionSeconds: budget.actionSeconds },
    checkSubmission: () =>
      checkSubmission(ready, (path, max) => workspace.readSubmitted(path, max)),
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
  return { run, actions, callModel, kept };
}

export function gradeWorkspace(
  { actions }: RunParts,
  { planned, ready }: Pick<Job, "planned" | "ready">,
  services: RunServices,
): Promise<Grade> {
  return runGrader(
    ready,
    { seed: planned.seed, read: (path, max) => actions.workspace.readSubmitted(path, max) },
    {
      ...services,
      hidden: [...services.hidden, services.experimentDir],
      equip: async () => ({ sandbox: services.sandbox, ready }),
    },
  );
}
