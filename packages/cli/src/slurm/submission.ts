import { join } from "node:path";
import type { Job, ReadyTask } from "@mlproctor/core";
import type { Host } from "@mlproctor/sandbox";
import type { Submission } from "@mlproctor/slurm";
import type { Experiment } from "../run/executor.ts";
import type { LocatingFlags } from "../run/stored-plan.ts";
import { cliDir, readDotEnv } from "../settings.ts";
import { measuringUnit } from "./units.ts";

/** The flags of the submitting command that its jobs need too. */
export type JobFlags = LocatingFlags & { restart?: boolean };

/** The submitting machine's GPUs are not the node's, and no job downloads data. */
const NOT_FOR_JOBS = /^(CUDA_VISIBLE_DEVICES$|KAGGLE_)/;
const NEEDED_TO_START = /^(SLURM_|SBATCH_|(LD_LIBRARY_)?PATH$)/;

/** Slurm keeps a job's environment on its disks. So what `.env` holds is left for the job to read. */
export function jobEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const dotEnv = readDotEnv();
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name, value]) =>
        NEEDED_TO_START.test(name) || !(NOT_FOR_JOBS.test(name) || dotEnv[name] === value),
    ),
  );
}

const pathsOfTask = ({ task, data, python }: ReadyTask): string[] => [
  task.dir,
  data.publicDir,
  python.dir,
  ...python.interpreterPaths,
];

const pathsOfJob = ({ ready, equipment }: Job): string[] => [
  ...pathsOfTask(ready),
  ...(equipment?.python ? [equipment.python.dir] : []),
];

export function submissionOf(
  { home, env }: Host,
  { dir, jobs }: Experiment,
  { task = [], agent = [], sandbox, restart }: JobFlags,
  signal: AbortSignal,
): Submission {
  const paths = new Map(
    jobs.flatMap((job) => [
      [job.planned.id, pathsOfJob(job)],
      [measuringUnit(job.planned.task), pathsOfTask(job.ready)],
    ]),
  );
  const flags = [
    ...task.map((it) => `--task=${it}`),
    ...agent.map((it) => `--agent=${it}`),
    ...(sandbox ? [`--sandbox=${sandbox}`] : []),
    ...(restart ? ["--restart"] : []),
  ];
  return {
    cwd: process.cwd(),
    home,
    command: [process.execPath, join(cliDir(), "bin", "mlproctor.js"), "slurm-job", ...flags, dir],
    env: jobEnvironment(env),
    pathsFor: (units) => [...new Set(units.flatMap((unit) => paths.get(unit) ?? []))],
    signal,
  };
}
