import { statSync } from "node:fs";
import { join } from "node:path";
import { type ExperimentFiles, holderOf, isFinished } from "@mlproctor/core";
import type { Outcome, PlannedRun, RunRecord } from "@mlproctor/sdk";
import { hasBeenOnSlurm } from "./executor.ts";

export const STATES = ["finished", "running", "queued", "stopped"] as const;

interface Activity {
  /** A run that is `stopped` waits for `resume`. */
  state: (typeof STATES)[number];
  /** Slurm's id for its job, while it has one. */
  job?: string;
  /** Why it waits, or why it stopped. */
  detail: string;
}

export interface RunState
  extends Activity,
    Pick<RunRecord, "id" | "task" | "agent" | "variant" | "model" | "seed" | "score"> {
  outcome: Outcome;
}

type Observer = (planned: PlannedRun, record: RunRecord | undefined) => Activity;

const modifiedAt = (file: string): number =>
  statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** A record is written when a run's log ends, so a newer log is of a run that did not get there. */
function loggedAfter(dir: string, { id }: PlannedRun, time = 0): boolean {
  const [log, record] = [join(dir, id, "events.jsonl"), join(dir, id, "result.json")];
  return modifiedAt(log) > Math.max(time, modifiedAt(record));
}

function localObserver(dir: string): Observer {
  const holder = holderOf(dir);
  return (planned, record) => {
    if (holder && loggedAfter(dir, planned, holder.since)) return { state: "running", detail: "" };
    const hasEnded =
      record?.endedBy && modifiedAt(join(dir, planned.id, "result.json")) > (holder?.since ?? 0);
    if (holder && !hasEnded) return { state: "queued", detail: "" };
    const detail = loggedAfter(dir, planned) ? "Its process was killed." : record?.message;
    return { state: "stopped", detail: detail || "It has not started." };
  };
}

async function slurmObserver({ dir, plan }: ExperimentFiles): Promise<Observer> {
  const { jobsOf } = await import("../slurm/live-jobs.ts");
  const { JobFates } = await import("../slurm/job-fate.ts");
  const jobs = await jobsOf(process.env, dir, plan);
  const fates = new JobFates(dir);
  fates.observe(jobs ?? []);
  return ({ id }) => {
    const job = fates.liveJob(id);
    if (job?.state === "PENDING") return { state: "queued", job: job.id, detail: job.reason };
    if (job || holderOf(join(dir, id))) return { state: "running", job: job?.id, detail: "" };
    if (!jobs) return { state: "stopped", detail: "Or it is queued: Slurm is not here to ask." };
    return { state: "stopped", detail: fates.ending(id) ?? "It has not been submitted." };
  };
}

/** Where each run of an experiment stands now. */
export async function runStates(files: ExperimentFiles): Promise<RunState[]> {
  const { dir, plan } = files;
  const isOnSlurm = plan.settings?.executor === "slurm" && hasBeenOnSlurm(dir);
  const observe = isOnSlurm ? await slurmObserver(files) : localObserver(dir);
  return plan.runs.map((planned) => {
    const { id, task, agent, variant, model, seed } = planned;
    const record = files.record(planned);
    const { outcome = "pending", score = null } = record ?? {};
    const activity: Activity = isFinished(record)
      ? { state: "finished", detail: "" }
      : observe(planned, record);
    return {
      id,
      task,
      agent,
      variant,
      model: model?.name ?? null,
      seed,
      outcome,
      score,
      ...activity,
    };
  });
}
