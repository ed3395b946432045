import type { Sandbox } from "@mlproctor/sandbox";
import type { Agent, Flag, PlannedRun, RunEvent } from "@mlproctor/sdk";
import type { ReadyTask } from "../experiment/ready-task.ts";
import type { Slots } from "../experiment/slots.ts";
import type { ProcessEquipment } from "../outside/equip-process.ts";
import type { ObjectStore } from "../workspace/object-store.ts";
import type { ModelClients } from "./metered-models.ts";

/** An entry of the plan, with all that it names loaded. */
export interface Job {
  planned: PlannedRun;
  ready: ReadyTask;
  agent: Agent;
  models?: ModelClients;
  /** What its program needs, for an agent with the `process` capability. */
  equipment?: ProcessEquipment;
  /** If it was cut short, it starts again and does not go on from its log. */
  restart?: boolean;
}

/** The machine's side of an experiment. */
export interface Runtime {
  sandbox: Sandbox;
  slots: Slots;
  /** How many runs are in flight at most. */
  concurrency?: number;
  /** Folders that no sandbox may show, besides the experiment's and the task's own. */
  hidden: readonly string[];
  /** Aborting it interrupts every run. */
  signal: AbortSignal;
  askPerson?(run: PlannedRun, request: string, signal: AbortSignal): Promise<string>;
  /** The reasons, if any, for a person to look at a score. */
  review?(job: Job, score: number): Promise<Flag[]>;
  onEvent?(run: PlannedRun, event: RunEvent): void;
}

/** What the runs of one experiment share. */
export interface RunServices extends Runtime {
  experimentDir: string;
  store: ObjectStore;
  /** Ends all runs, for a fault that none of them could get past. */
  stopExperiment(message: string): void;
  /** The same, for a fault of the experiment's disk. */
  stopForFault(error: unknown): void;
}

/** The reason with which `signal` aborts after `stopExperiment`. */
export class ProviderStop extends Error {
  override name = "ProviderStop";
}
