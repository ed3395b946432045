import { counts } from "@mlproctor/analysis";
import {
  baselineOf,
  createExperiment,
  planRuns,
  type ReadyTask,
  type Runtime,
  readyTask,
  runJobs,
  Slots,
  selectTasks,
} from "@mlproctor/core";
import { ModelPool } from "@mlproctor/models";
import { type Baseline, UserError } from "@mlproctor/sdk";
import { openRegistry } from "../open-registry.ts";
import { personAtTerminal } from "../run/ask-person.ts";
import { chooseSandbox } from "../run/choose-sandbox.ts";
import { configureAgents } from "../run/configure-agents.ts";
import { abortOnInterrupt } from "../run/interrupts.ts";
import { makeJobs } from "../run/make-jobs.ts";
import { preflight } from "../run/preflight.ts";
import { printPlan } from "../run/print-plan.ts";
import { printResults } from "../run/print-results.ts";
import { Progress } from "../run/progress.ts";
import { type RunFlags, runSettings } from "../run/run-settings.ts";
import { cliDir } from "../settings.ts";
import { tell } from "../terminal.ts";
import { thisHost } from "../this-host.ts";

export async function run(flags: RunFlags): Promise<number> {
  const progress = new Progress();
  const host = thisHost(progress.note);
  const settings = runSettings(flags);
  const registry = openRegistry();
  const tasks = selectTasks(registry, settings);
  const agents = await configureAgents(registry, settings);
  const runs = planRuns({ ...settings, tasks, agents });

  const pool = new ModelPool({ env: host.env, prices: settings.prices, report: progress.note });
  const problems = await preflight(host, pool, settings, { tasks, runs });
  if (settings.models.length > 0 && !runs.some(({ model }) => model)) {
    tell("warning: none of these agents uses a model, so the model is left out.");
  }
  if (flags.dryRun) {
    printPlan(runs, settings, Boolean(flags.json));
    for (const problem of problems) tell(`warning: ${problem}`);
    return 0;
  }
  if (problems.length > 0) throw new UserError(problems.join("\n"));

  const sandbox = await chooseSandbox(host, settings.sandbox, {
    trusted: !runs.some(({ model }) => model),
  });
  const ready: ReadyTask[] = [];
  for (const task of tasks) ready.push(await readyTask(host, task, settings.profile));
  const jobs = await makeJobs(runs, { tasks: ready, agents, pool });
  const runtime: Runtime = {
    sandbox,
    slots: new Slots(settings.jobs),
    concurrency: settings.concurrency,
    hidden: [host.home, cliDir(), ...registry.packs.map(({ dir }) => dir)],
    signal: abortOnInterrupt(progress.note),
    askPerson: personAtTerminal(progress),
    onEvent: (planned, event) => progress.event(planned, event),
  };
  const baselines: Baseline[] = [];
  for (const task of ready)
    baselines.push(await baselineOf(host, task, settings.baselineSeeds, runtime));

  const dir = settings.out;
  await createExperiment(dir, { jobs, baselines, sandbox });
  progress.start(jobs.length);
  const finishing = runJobs(jobs, dir, runtime, (record) => progress.finish(record));
  const { records, stoppedBy } = await finishing.finally(() => progress.stop());
  printResults({ dir, records, baselines }, Boolean(flags.json));
  if (stoppedBy) tell(`error: The experiment was stopped. ${stoppedBy}`);
  return records.every(counts) ? 0 : 1;
}
