import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Grade, messageOf, type RunContext, type RunRecord } from "@mlproctor/sdk";
import { runGrader } from "../experiment/run-grader.ts";
import { readReference } from "../workspace/task-files.ts";
import { EventLog } from "./event-log.ts";
import { type Ending, LiveRun } from "./live-run.ts";
import { openEnvironment } from "./open-environment.ts";
import { createRunContext } from "./run-context.ts";
import { finishedRecord, pendingRecord } from "./run-record.ts";
import { type Job, ProviderStop, type RunServices } from "./run-services.ts";

/** Lets the agent work until it returns or its run ends, whichever comes first. */
async function drive(run: LiveRun, { agent, planned }: Job, context: RunContext): Promise<Ending> {
  const working = (async () => agent.run(context, structuredClone(planned.options)))().then(
    (gaveUp) =>
      gaveUp?.endedBy === "format-errors" || gaveUp?.endedBy === "context-overflow"
        ? run.end(gaveUp.endedBy, gaveUp.message)
        : run.end("final-answer", "The agent had no more to do."),
    (error: unknown) => run.end("agent-error", `The agent failed: ${messageOf(error)}`),
  );
  if (!run.signal.aborted) await Promise.race([working, once(run.signal, "abort")]);
  await run.idle();
  return run.ending ?? working;
}

async function play(
  run: LiveRun,
  job: Job,
  services: RunServices,
): Promise<{ ending: Ending; grade: Grade }> {
  const { planned, ready } = job;
  const { task, problem } = ready;
  const parts = await openEnvironment(run, job, services);
  const { snapshots, actions } = parts;
  const context = createRunContext(parts, {
    task: { id: task.manifest.id, problem, starter: task.manifest.starter },
    seed: planned.seed,
    reference: planned.capabilities.includes("reference") ? await readReference(task) : undefined,
  });
  const snapshot = await snapshots.take();
  run.note({ type: "run-started", formatVersion: 1, run: planned, problem, snapshot });

  services.slots.lingering.add(actions.repl);
  run.clock.start();
  const ending = await drive(run, job, context);
  run.clock.stop();
  await actions.repl.close();
  services.slots.lingering.delete(actions.repl);
  run.note({ type: "run-ended", ...ending, snapshot: await snapshots.take() });

  const grade = await runGrader(
    ready,
    {
      seed: planned.seed,
      read: (path, maxBytes) => actions.workspace.readSubmitted(path, maxBytes),
    },
    { ...services, equip: async () => ({ sandbox: services.sandbox, ready }) },
  );
  await run.commit({ type: "graded", grade });
  return { ending, grade };
}

/** Carries one run from an empty folder to its record. The workspace is graded however it ends. */
export async function executeRun(job: Job, services: RunServices): Promise<RunRecord> {
  const { planned } = job;
  const dir = join(services.experimentDir, planned.id);
  mkdirSync(dir, { recursive: true });
  const log = new EventLog(dir);
  const run = new LiveRun(planned.budget, log, (event) => services.onEvent?.(planned, event));
  const interrupt = (): void => {
    const { reason } = services.signal;
    if (reason instanceof ProviderStop && job.models) run.end("provider-error", reason.message);
    else run.end("interrupted", "The experiment was stopped.");
  };
  services.signal.addEventListener("abort", interrupt);
  if (services.signal.aborted) interrupt();

  const result = await play(run, job, services).catch((error: unknown): { ending: Ending } => ({
    // A grader that runs code is stopped with the experiment.
    ending:
      services.signal.aborted && error === services.signal.reason
        ? { endedBy: "interrupted", message: "The experiment was stopped." }
        : { endedBy: "harness-error", message: messageOf(error) },
  }));
  services.signal.removeEventListener("abort", interrupt);
  log.close();
  return finishedRecord(pendingRecord(job, services.sandbox), run, result);
}
