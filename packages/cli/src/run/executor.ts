import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Job, Runtime } from "@mlproctor/core";
import type { Plan, RunRecord } from "@mlproctor/sdk";

export interface Experiment {
  dir: string;
  plan: Plan;
  /** The runs that are not finished. */
  jobs: readonly Job[];
}

/** How an executor left an experiment. */
export interface Aftermath {
  /** What kept runs from going on, if anything did. */
  stoppedBy?: string;
  /** The refusal of the experiment's cap on cost, if it refuses. */
  cappedBy?: string;
  /** For runs whose own records do not tell what became of them. */
  corrected?: ReadonlyMap<string, RunRecord>;
  /** The runs go on without this command. */
  detached?: boolean;
}

/** Carries out an experiment's unfinished runs, once its folder exists and is locked. */
export type Executor = (runtime: Runtime) => Promise<Aftermath>;

/** Whether Slurm may have jobs of an experiment. Its package is loaded only then. */
export const hasBeenOnSlurm = (dir: string): boolean => existsSync(join(dir, "slurm"));
