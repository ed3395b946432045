import { availableParallelism } from "node:os";
import { join } from "node:path";
import {
  DEFAULT_BASELINE_SEEDS,
  isFinished,
  isFullDisk,
  type Job,
  type Runtime,
  readBaseline,
  readRecord,
  runJobs,
  Slots,
  savePending,
  scoresOf,
} from "@mlproctor/core";
import { writeJson } from "@mlproctor/data";
import type { Host, Sandbox } from "@mlproctor/sandbox";
import { type Baseline, type Plan, UserError } from "@mlproctor/sdk";
import { cliDir } from "../settings.ts";
import { shellWord, tell } from "../terminal.ts";
import { personAtTerminal } from "./ask-person.ts";
import { abortOnInterrupt } from "./interrupts.ts";
import { printResults } from "./print-results.ts";
import { referencesOf } from "./references.ts";
import { scoreReviewer } from "./review-score.ts";
import type { Session } from "./session.ts";

export function runtimeOf(
  { host, registry, progress }: Session,
  sandbox: Sandbox,
  {
    jobs = availableParallelism(),
    concurrency,
    signal,
  }: { jobs?: number; concurrency?: number; signal?: AbortSignal },
): Runtime {
  return {
    sandbox,
    slots: new Slots(jobs),
    concurrency,
    hidden: [host.home, cliDir(), ...registry.packs.map(({ dir }) => dir)],
    signal: signal ?? abortOnInterrupt(progress.note),
    askPerson: personAtTerminal(progress),
    onEvent: (planned, event) => progress.event(planned, event),
  };
}

export interface Experiment {
  dir: string;
  plan: Plan;
  /** The runs that are not finished. */
  jobs: readonly Job[];
}

const resumeHint = (dir: string): string => `run: mlproctor resume ${shellWord(dir)}`;

/** The baselines that the experiment has, and those that it lacks, which are measured now. */
async function baselinesOf(
  host: Host,
  { dir, plan, jobs }: Experiment,
  runtime: Runtime,
): Promise<Baseline[]> {
  const baselines: Baseline[] = [];
  for (const { id } of plan.tasks.filter(({ scoring }) => scoring !== "pass-fail")) {
    const ready = jobs.find(({ planned }) => planned.task === id)?.ready;
    let baseline = readBaseline(dir, id);
    if (!baseline) {
      if (!ready) throw new UserError(`${join(dir, "baselines", id)}.json is missing or damaged.`);
      const seeds = plan.settings?.baselineSeeds ?? DEFAULT_BASELINE_SEEDS;
      baseline = await scoresOf(host, ready, "baseline", seeds, runtime);
      await writeJson(join(dir, "baselines", `${id}.json`), baseline);
    }
    baselines.push(baseline);
  }
  return baselines;
}

async function carryOut(
  { host, progress }: Session,
  experiment: Experiment,
  runtime: Runtime,
  json: boolean,
): Promise<number> {
  const { dir, plan, jobs } = experiment;
  await savePending(jobs, dir, runtime.sandbox);
  const baselines = await baselinesOf(host, experiment, runtime);
  const referenceOf = referencesOf(host, dir, runtime);
  // Runs of the reference agent measure it as well.
  if (!plan.runs.some(({ agent }) => agent === "reference"))
    for (const { ready } of jobs) await referenceOf(ready);
  const review = scoreReviewer(baselines, referenceOf);
  progress.start(jobs.length);
  const finishing = runJobs(jobs, dir, { ...runtime, review }, (record) => progress.finish(record));
  const { stoppedBy } = await finishing.finally(() => progress.stop());

  const records = plan.runs.flatMap((planned) => readRecord(dir, planned) ?? []);
  printResults({ dir, records, baselines }, json);
  if (stoppedBy) tell(`error: The experiment was stopped. ${stoppedBy}`);
  const left = records.filter((record) => !isFinished(record)).length;
  if (left > 0)
    tell(`${left} of ${records.length} runs have no result yet. To go on, ${resumeHint(dir)}`);
  return left > 0 ? 1 : 0;
}

/** Carries out an experiment's unfinished runs, prints all its results, and returns the exit code. */
export function conduct(
  session: Session,
  experiment: Experiment,
  runtime: Runtime,
  json: boolean,
): Promise<number> {
  const { dir } = experiment;
  return carryOut(session, experiment, runtime, json).catch((error: unknown) => {
    if (isFullDisk(error)) {
      const disks = `The disk of ${dir} or of ${session.host.home} is full`;
      throw new UserError(
        `${disks}. No logged step is lost. Free some space, then ${resumeHint(dir)}`,
      );
    }
    if (!runtime.signal.aborted || !(error instanceof UserError)) throw error;
    throw new UserError(`${error.message} To go on, ${resumeHint(dir)}`);
  });
}
