import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  isFinished,
  isFullDisk,
  type Lock,
  lockFolder,
  readPlan,
  readRecord,
  refuseImported,
} from "@mlproctor/core";
import { type Plan, UsageError, UserError } from "@mlproctor/sdk";
import { conduct, executorFor, runtimeOf } from "../run/conduct.ts";
import { readConfig } from "../run/config-file.ts";
import { loadJobs } from "../run/load-jobs.ts";
import { type RunFlags, runSettings } from "../run/run-settings.ts";
import { openSession } from "../run/session.ts";
import { keptSettings, type LocatingFlags, StoredPlan } from "../run/stored-plan.ts";

type ResumeFlags = LocatingFlags &
  Pick<
    RunFlags,
    "jobs" | "concurrency" | "config" | "executor" | "detach" | "maxTotalCost" | "price" | "json"
  > & { restart?: boolean };

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** The plan with the settings that the flags change, or the plan itself if they change none. */
function amended(plan: Plan, stored: StoredPlan, { config, ...flags }: ResumeFlags): Plan {
  const earlier = stored.settings();
  const {
    executor = earlier.executor,
    slurm = earlier.slurm,
    maxTotalCost = earlier.maxTotalCost,
  } = config ? readConfig(config) : {};
  if (plan.settings?.executor === "slurm" && !executor && !flags.executor) {
    throw new UsageError(
      "This plan was not written here, so it may not choose what is sent to Slurm. Give --executor local, or --executor slurm and a --config of your own.",
    );
  }
  const settings = keptSettings({
    ...runSettings(flags, { ...earlier, executor, slurm, maxTotalCost }),
    concurrency: earlier.concurrency,
  });
  const isSame = isDeepStrictEqual(asStored(settings), plan.settings);
  return isSame ? plan : { ...plan, settings };
}

async function goOn(dir: string, lock: Lock, flags: ResumeFlags): Promise<number> {
  const session = openSession();
  const original = readPlan(dir);
  const stored = new StoredPlan(session, original, flags);
  const runs = original.runs.filter((planned) => !isFinished(readRecord(dir, planned)));
  const plan = runs.length > 0 ? amended(original, stored, flags) : original;
  const { jobs, sandbox } = await loadJobs(session, stored, plan, runs);
  session.host.report(
    `${plan.runs.length - runs.length} of ${plan.runs.length} runs are finished.`,
  );
  for (const job of jobs) job.restart ||= flags.restart;

  const experiment = { dir, plan, jobs };
  const executor = await executorFor(session, experiment, flags);
  if (plan !== original) await stored.replace(dir, plan);
  const runtime = runtimeOf(session, sandbox, {
    concurrency: plan.settings?.concurrency,
    ...flags,
  });
  return conduct(session, experiment, { executor, runtime, lock, json: Boolean(flags.json) });
}

export async function resume(path: string, flags: ResumeFlags): Promise<number> {
  const dir = resolve(path);
  refuseImported(dir, readPlan(dir));
  let lock: Lock | undefined;
  try {
    lock = lockFolder(dir);
    return await goOn(dir, lock, flags);
  } catch (error) {
    throw isFullDisk(error)
      ? new UserError(`The disk of ${dir} is full. Free some space first.`)
      : error;
  } finally {
    lock?.release();
  }
}
