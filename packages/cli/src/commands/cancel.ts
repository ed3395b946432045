import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { holderOf, readPlan, requestStop } from "@mlproctor/core";
import { type Plan, UserError } from "@mlproctor/sdk";
import { hasBeenOnSlurm } from "../run/executor.ts";
import { print, shellWord, tell } from "../terminal.ts";

const PATIENCE_MS = 120_000;

async function until(isOver: () => boolean | Promise<boolean>, pauseMs: number): Promise<boolean> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isOver())) {
    if (performance.now() > deadline) return false;
    await sleep(pauseMs);
  }
  return true;
}

async function cancelJobs(dir: string, plan: Plan): Promise<number> {
  const { Queue, SlurmMissing } = await import("@mlproctor/slurm");
  const queue = new Queue(process.env, dir, plan);
  const { length } = await queue.liveJobs().catch((error: unknown) => {
    if (!(error instanceof SlurmMissing)) throw error;
    tell("warning: Slurm is not on this machine. If the cluster has jobs, cancel them there.");
    return [];
  });
  if (length === 0) return 0;
  await queue.cancel();
  // Until then, `resume` would take them for jobs that go on.
  if (await until(async () => (await queue.liveJobs()).length === 0, 1000)) return length;
  throw new UserError(`Slurm is still ending the jobs named ${queue.jobName}.`);
}

export async function cancel(path: string): Promise<number> {
  const dir = resolve(path);
  const plan = readPlan(dir);
  // The command at work goes first, as it may be submitting jobs.
  const holder = holderOf(dir)?.name;
  if (holder) requestStop(dir);
  const hasStopped = await until(() => !holderOf(dir), 200);
  const jobs = hasBeenOnSlurm(dir) ? await cancelJobs(dir, plan) : 0;
  if (!hasStopped) throw new UserError(`The ${holder} was asked to stop, but still runs.`);
  const stopped = [holder, jobs > 0 && `${jobs} Slurm ${jobs === 1 ? "job" : "jobs"}`].filter(
    Boolean,
  );
  print(
    stopped.length > 0
      ? `Stopped ${stopped.join(" and ")}. To go on, run: mlproctor resume ${shellWord(dir)}`
      : `Nothing is at work on ${dir}.`,
  );
  return 0;
}
