import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { cpus, hostname } from "node:os";
import { join } from "node:path";
import { digestFolder, digestText, writeJson } from "@mlproctor/data";
import type { Host } from "@mlproctor/sandbox";
import { type Agent, type Baseline, UserError } from "@mlproctor/sdk";
import { readJson } from "../registry/read-json.ts";
import type { Job, Runtime } from "../run/run-services.ts";
import type { ReadyTask } from "./ready-task.ts";
import { runJobs } from "./run-jobs.ts";

export const DEFAULT_BASELINE_SEEDS = 5;
/** Far from the seeds of an experiment, which count from 0. */
const FIRST_SEED = 1_000_001;

/** Named for all that the scores depend on, so that an edited starter is measured again. */
async function cacheFile(
  host: Host,
  { task, data, python, gpus }: ReadyTask,
  count: number,
): Promise<string> {
  const { id, version, knobs, metric, starter, resources, timed } = task.manifest;
  const code = await digestFolder(join(task.dir, "workspace"));
  const environment = [
    ...[python.digest, python.version, resources.cpus],
    ...(gpus ? ["gpu"] : []),
    ...(timed ? [hostname(), cpus()[0]?.model] : []),
  ];
  const key = digestText(JSON.stringify([code, knobs, metric, starter, environment, count]));
  const name = `v${version}-${data.profile}-${data.digest}-${key.slice(0, 12)}.json`;
  return join(host.home, "baselines", id, name);
}

async function measure(
  ready: ReadyTask,
  seeds: number[],
  dir: string,
  runtime: Runtime,
): Promise<number[]> {
  const { id, budget } = ready.task.manifest;
  const failures = new Map<number, string>();
  const agent: Agent = {
    async run({ act, task, seed }) {
      const { ok, text } = await act("Execute Script", { script_name: task.starter });
      if (!ok) failures.set(seed, text);
      return undefined;
    },
  };
  const jobs = seeds.map(
    (seed): Job => ({
      ready,
      agent,
      planned: {
        id: `seed-${seed}`,
        task: id,
        agent: "baseline",
        variant: "default",
        model: null,
        seed,
        options: {},
        capabilities: [],
        budget: { steps: 2, seconds: budget.seconds, costUsd: null },
      },
    }),
  );
  const { records } = await runJobs(jobs, dir, { ...runtime, onEvent: undefined });
  if (runtime.signal.aborted) throw new UserError("Stopped before any run started.");
  return records.map(({ score, seed, message }) => {
    if (score !== null && !failures.has(seed)) return score;
    const reason = failures.get(seed) ?? message;
    throw new UserError(
      `The baseline of ${id} cannot be measured, as its starter does not work. ${reason}`,
    );
  });
}

/** The scores of the untouched starter over seeds of its own, from the cache or measured now. */
export async function baselineOf(
  host: Host,
  ready: ReadyTask,
  count: number,
  runtime: Runtime,
): Promise<Baseline> {
  const file = await cacheFile(host, ready, count);
  const cached = readJson(file) as { value?: Baseline };
  if (cached.value?.formatVersion === 1) return cached.value;

  const { id, version } = ready.task.manifest;
  host.report(`Measuring the baseline of ${id} over ${count} seeds`);
  const seeds = Array.from({ length: count }, (_, index) => FIRST_SEED + index);
  await mkdir(join(file, ".."), { recursive: true });
  const scratch = await mkdtemp(`${file}.draft-`);
  try {
    const baseline: Baseline = {
      formatVersion: 1,
      task: id,
      taskVersion: version,
      profile: ready.data.profile,
      dataDigest: ready.data.digest,
      seeds,
      scores: await measure(ready, seeds, scratch, runtime),
    };
    await writeJson(file, baseline);
    return baseline;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
