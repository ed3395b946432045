import { join } from "node:path";
import { UserError } from "@mlproctor/sdk/errors";
import type { JobArray, Lane } from "./arrange.ts";
import { type Launch, writeBatch } from "./batches.ts";
import type { Queue } from "./queue.ts";
import { SlurmMissing, slurmCommand } from "./slurm-command.ts";

export interface Submission extends Launch {
  /** The jobs' environment. */
  env: NodeJS.ProcessEnv;
  /** What a node must see of the shared file system to do these units. */
  pathsFor(units: readonly string[]): string[];
  signal: AbortSignal;
}

/** Asks sbatch whether it would take such jobs, and submits none. */
export async function tryOut(
  env: NodeJS.ProcessEnv,
  dir: string,
  flagSets: readonly string[][],
): Promise<void> {
  if (/[\\\n]/.test(dir))
    throw new UserError(`Slurm cannot write logs to ${dir}: it has a backslash or a line break.`);
  for (const flags of new Map(flagSets.map((it) => [JSON.stringify(it), it])).values()) {
    await slurmCommand(env, "sbatch", [...flags, "--test-only", "--wrap=:"]).catch((error) => {
      if (error instanceof SlurmMissing) throw error;
      throw new UserError(
        `The cluster refuses jobs with ${flags.join(" ")}. Change "slurm" in a config file (see docs/slurm.md).\n${error.message}`,
      );
    });
  }
}

async function submitArray(
  { dir, jobName }: Queue,
  { units, flags }: JobArray,
  { throttle, after }: { throttle?: number; after: readonly string[] },
  submission: Submission,
): Promise<string> {
  // The batch is stored first, so that a job is never in the queue with no account of its work.
  const paths = submission.pathsFor(units);
  const folder = await writeBatch(dir, { formatVersion: 1, jobName, units, paths }, submission);
  const answer = await slurmCommand(submission.env, "sbatch", [
    ...flags,
    `--job-name=${jobName}`,
    `--array=0-${units.length - 1}${throttle ? `%${throttle}` : ""}`,
    ...(after.length > 0 ? [`--dependency=afterany:${after.join(":")}`] : []),
    `--output=${join(folder.replaceAll("%", "%%"), "%a.log")}`,
    ...["--open-mode=append", "--export=ALL", "--chdir=/", "--parsable"],
    join(folder, "job.sh"),
  ]);
  const id = /^(\d+)(;.*)?$/m.exec(answer)?.[1];
  if (!id) throw new UserError(`sbatch gave no job's id, but said: ${answer}`);
  return id;
}

/** Submits arrays that start once those in `after` have ended. Returns their ids. */
export async function submit(
  queue: Queue,
  lanes: readonly Lane[],
  after: readonly string[],
  submission: Submission,
): Promise<string[]> {
  const ids: string[] = [];
  for (const { arrays, throttle } of lanes) {
    // Each waits for all before it, as the cancelling of one must not let the next loose.
    const earlier = [...after];
    for (const array of arrays) {
      if (submission.signal.aborted) return ids;
      const id = await submitArray(queue, array, { throttle, after: earlier }, submission);
      earlier.push(id);
      ids.push(id);
    }
  }
  return ids;
}
