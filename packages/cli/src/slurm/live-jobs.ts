import { join } from "node:path";
import { holderOf } from "@mlproctor/core";
import { type Plan, UserError } from "@mlproctor/sdk";
import { Queue, type QueuedJob, SlurmMissing } from "@mlproctor/slurm";
import { shellWord } from "../terminal.ts";

/** An experiment's jobs, or undefined on a machine without Slurm. */
export const jobsOf = (
  env: NodeJS.ProcessEnv,
  dir: string,
  plan: Plan,
): Promise<QueuedJob[] | undefined> =>
  new Queue(env, dir, plan).jobs().catch((error: unknown) => {
    if (error instanceof SlurmMissing) return undefined;
    throw error;
  });

/** Keeps this machine's executor from runs that the cluster is at. */
export async function refuseLiveJobs(
  env: NodeJS.ProcessEnv,
  dir: string,
  plan: Plan,
): Promise<void> {
  const isAtWork =
    (await jobsOf(env, dir, plan))?.some(({ isLive }) => isLive) ??
    plan.runs.some(({ id }) => holderOf(join(dir, id)));
  if (!isAtWork) return;
  throw new UserError(
    `Slurm still has jobs of this experiment. Wait for them, or on the cluster run: mlproctor cancel ${shellWord(dir)}`,
  );
}
