import { join, resolve } from "node:path";
import {
  createExperiment,
  DEFAULT_BASELINE_SEEDS,
  folderProblem,
  gradeSubmission,
  missingData,
  plannedTask,
  readyTask,
  scoresOf,
} from "@mlproctor/core";
import { writeJson } from "@mlproctor/data";
import { findLogs, type Grading, type LogFolder, planOfLogs, storeLog } from "@mlproctor/importers";
import { type Baseline, type Task, UserError } from "@mlproctor/sdk";
import { chooseSandbox } from "../run/choose-sandbox.ts";
import { runtimeOf } from "../run/conduct.ts";
import { referencesOf } from "../run/references.ts";
import type { RunSettings } from "../run/run-settings.ts";
import { openSession, type Session } from "../run/session.ts";
import { print, shellWord, tell } from "../terminal.ts";

interface ImportFlags {
  out: string;
  sandbox?: RunSettings["sandbox"];
}

type Measured = Grading & { baseline?: Baseline; keepReference?(): Promise<unknown> };

/** Only a task that holds out the same rows as MLAgentBench can grade its submissions. */
async function gradingOf(
  session: Session,
  task: Task | undefined,
  flags: ImportFlags,
): Promise<Measured> {
  const { host } = session;
  if (task?.manifest.data.table?.split.kind !== "tail")
    return { task, problem: "mlproctor has no task with the same test rows." };
  const problem = await missingData(host, task, "full", { offline: true });
  if (problem) {
    tell(`warning: ${problem}`);
    return { task, problem: "The task's data was not prepared." };
  }
  const sandbox = await chooseSandbox(host, flags.sandbox, { trusted: true });
  const runtime = runtimeOf(session, sandbox, {});
  const ready = await readyTask(host, task, "full", sandbox.python);
  const machine = { host, sandbox: async () => sandbox, signal: runtime.signal };
  return {
    task,
    planned: plannedTask(ready),
    grade: (workspace) => gradeSubmission(task, ready.data, workspace, machine),
    baseline: await scoresOf(host, ready, "baseline", DEFAULT_BASELINE_SEEDS, runtime),
    keepReference: () => referencesOf(host, resolve(flags.out), runtime)(ready),
  };
}

async function gradingsOf(
  logs: readonly LogFolder[],
  flags: ImportFlags,
): Promise<Map<string, Measured>> {
  const session = openSession();
  const installed = session.builtIn.packs.flatMap(({ tasks }) => tasks);
  const gradings = new Map<string, Measured>();
  for (const id of new Set(logs.map(({ task }) => task))) {
    const task = installed.find(({ manifest }) => manifest.id === id);
    const hasSnapshots = logs.some((log) => log.task === id && log.lastSnapshot);
    gradings.set(id, hasSnapshots ? await gradingOf(session, task, flags) : { task });
  }
  return gradings;
}

export async function importLogs(path: string, flags: ImportFlags): Promise<number> {
  const dir = resolve(flags.out);
  const taken = folderProblem(dir);
  if (taken) throw new UserError(taken);
  const logs = findLogs(path);
  const gradings = await gradingsOf(logs, flags);
  const { plan, entries } = planOfLogs(logs, gradings);
  let graded = 0;
  const lock = await createExperiment(dir, plan, async () => {
    for (const [id, { baseline, keepReference }] of gradings) {
      if (baseline) await writeJson(join(dir, "baselines", `${id}.json`), baseline);
      await keepReference?.();
    }
    for (const entry of entries) {
      const { record, warnings } = await storeLog(dir, entry);
      for (const warning of warnings) tell(`warning: ${warning}`);
      graded += Number(!record.ungradable);
    }
  });
  lock.release();
  print(
    `Imported ${logs.length} runs into ${dir}: ${graded} graded, ${logs.length - graded} ungraded.`,
  );
  print(`For their failure analysis, run: mlproctor report ${shellWord(dir)}`);
  return 0;
}
