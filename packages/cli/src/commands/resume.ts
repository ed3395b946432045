import { resolve } from "node:path";
import {
  equipJobs,
  isFinished,
  isFullDisk,
  loadAgent,
  lockExperiment,
  type ReadyTask,
  readPlan,
  readRecord,
  refuseImported,
} from "@mlproctor/core";
import { ModelPool } from "@mlproctor/models";
import { unisolatedSandbox } from "@mlproctor/sandbox";
import { type Plan, UserError } from "@mlproctor/sdk";
import { conduct, runtimeOf } from "../run/conduct.ts";
import { makeJobs } from "../run/make-jobs.ts";
import { modelProblems } from "../run/preflight.ts";
import { openSession } from "../run/session.ts";
import { type LocatingFlags, StoredPlan } from "../run/stored-plan.ts";

interface ResumeFlags extends LocatingFlags {
  jobs?: number;
  concurrency?: number;
  restart?: boolean;
  json?: boolean;
}

const distinct = (names: readonly string[]): string[] => [...new Set(names)];

async function goOn(dir: string, plan: Plan, flags: ResumeFlags): Promise<number> {
  const session = openSession();
  const { host } = session;
  const stored = new StoredPlan(session, plan, flags);
  const runs = plan.runs.filter((planned) => !isFinished(readRecord(dir, planned)));
  const pool = new ModelPool({ env: host.env, prices: plan.settings?.prices, report: host.report });
  const problems = await modelProblems(pool, runs);
  if (problems.length > 0) throw new UserError(problems.join("\n"));
  host.report(`${plan.runs.length - runs.length} of ${plan.runs.length} runs are finished.`);

  const entries = distinct(runs.map(({ agent }) => agent)).map((name) => stored.agent(name));
  const agents = await Promise.all(
    entries.map(async (entry) => ({ entry, agent: await loadAgent(entry) })),
  );
  // With nothing left to run, the results can be printed on any machine.
  const sandbox = runs.length > 0 ? await stored.sandbox() : unisolatedSandbox();
  if (runs.length > 0 && sandbox.isolated !== plan.isolated) {
    const kind = plan.isolated ? "bubblewrap or container" : "none";
    throw new UserError(
      `Isolated and unisolated runs cannot be mixed. This experiment needs --sandbox ${kind}.`,
    );
  }
  const tasks: ReadyTask[] = [];
  for (const id of distinct(runs.map(({ task }) => task)))
    tasks.push(await stored.ready(id, sandbox));
  const jobs = await makeJobs(runs, { tasks, agents, pool });
  stored.requireTrustFor(runs);
  await equipJobs(host, jobs, sandbox);
  for (const job of jobs) job.restart ||= flags.restart;

  const runtime = runtimeOf(session, sandbox, {
    concurrency: plan.settings?.concurrency,
    ...flags,
  });
  return conduct(session, { dir, plan, jobs }, runtime, Boolean(flags.json));
}

export async function resume(path: string, flags: ResumeFlags): Promise<number> {
  const dir = resolve(path);
  const plan = readPlan(dir);
  refuseImported(dir, plan);
  let unlock = (): void => {};
  try {
    unlock = lockExperiment(dir);
    return await goOn(dir, plan, flags);
  } catch (error) {
    throw isFullDisk(error)
      ? new UserError(`The disk of ${dir} is full. Free some space first.`)
      : error;
  } finally {
    unlock();
  }
}
