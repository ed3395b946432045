import type { Limits, SandboxSession } from "@mlproctor/sandbox";
import type {
  ActionInput,
  ActionName,
  Completion,
  ModelRequest,
  Observation,
} from "@mlproctor/sdk";
import type { Workspace } from "../workspace/workspace.ts";
import type { Repl } from "./repl.ts";

/** What actions work with. */
export interface ActionContext {
  problem: string;
  workspace: Workspace;
  sandbox: SandboxSession;
  repl: Repl;
  limits: Limits & { actionSeconds?: number };
  checkSubmission(): Promise<Observation>;
  /** Absent in a run with no feedback. */
  submit?(): Promise<Observation>;
  /** Leases processors for one execution. The signal aborts when its time is up. */
  withSlot<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result>;
  /** Absent in a run with no model. */
  callModel?(role: "fast" | "edit", request: ModelRequest): Promise<Completion>;
  /** Absent unless a person supervises the run. */
  askPerson?(request: string): Promise<string>;
}

/** Returns an observation, or just its text for a success. Throws `Refusal` to refuse. */
export type ActionHandler<Name extends ActionName> = (
  input: ActionInput<Name>,
  context: ActionContext,
) => Promise<Observation | string>;
