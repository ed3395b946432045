import { mean } from "@mlproctor/analysis";
import type { ExperimentFiles } from "@mlproctor/core";
import { StoredRun } from "./stored-run.ts";

/** An experiment's runs, each with its task's baseline and reference. */
export class StoredExperiment {
  readonly files: ExperimentFiles;
  readonly runs: readonly StoredRun[];
  readonly #byTask = new Map<string, StoredRun[]>();

  constructor(files: ExperimentFiles) {
    this.files = files;
    const tasks = new Map(files.plan.tasks.map((task) => [task.id, task]));
    this.runs = files.plan.runs.flatMap((planned) => {
      const task = tasks.get(planned.task);
      if (!task) return [];
      const run = new StoredRun(files, planned, task);
      if (!this.#byTask.get(task.id)?.push(run)) this.#byTask.set(task.id, [run]);
      return run;
    });
    this.refresh();
  }

  /** Takes in what has been written since the last call, and says whether anything had. */
  refresh(): boolean {
    let changed = false;
    for (const [task, runs] of this.#byTask) {
      if (runs.filter((run) => run.refresh()).length === 0) continue;
      changed = true;
      const baselineScores = this.files.scores("baselines", task);
      const ofAgent = runs.flatMap(({ record }) =>
        record.agent === "reference" ? (record.score ?? []) : [],
      );
      const scores = ofAgent.length > 0 ? ofAgent : this.files.scores("references", task);
      for (const run of runs)
        Object.assign(run, { baselineScores, reference: scores && mean(scores) });
    }
    return changed;
  }

  /** The tasks that have scores, but nothing to set them against. */
  get lackingBaselines(): string[] {
    return [...this.#byTask]
      .filter(([, runs]) =>
        runs.some((it) => it.record.score !== null && !it.task.scoring && !it.baselineScores),
      )
      .map(([task]) => task);
  }
}
