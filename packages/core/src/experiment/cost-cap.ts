import { setMaxListeners } from "node:events";
import type { ModelClient, RunRecord } from "@mlproctor/sdk";
import { executeRun } from "../run/execute-run.ts";
import type { Job, RunServices } from "../run/run-services.ts";

/** The dollars that an experiment has spent, in all its attempts. */
export interface Tally {
  total(): number;
  add(dollars: number): void;
}

/** For an experiment that only this process spends for. */
export function tallyFrom(earlier: number): Tally {
  let total = earlier;
  return {
    total: () => total,
    add(dollars) {
      total += dollars;
    },
  };
}

/**
 * Counts what an experiment spends. Once that reaches the cap, each run is interrupted at its next
 * call to a model, so no reply that is on its way and no script that is running is lost.
 */
export class CostCap {
  readonly #limit: number | undefined;
  readonly #tally: Tally;
  #isBlind = false;

  constructor(limit: number | undefined, tally: Tally) {
    this.#limit = limit;
    this.#tally = tally;
  }

  /** Why no model may be called any more, if none may. */
  refusal(): string | undefined {
    if (this.#limit === undefined) return undefined;
    if (this.#isBlind)
      return "The server reported no usage, so the experiment's cap on cost cannot be enforced.";
    return this.#tally.total() >= this.#limit
      ? `The experiment has spent its cap of $${this.#limit}.`
      : undefined;
  }

  async execute(job: Job, services: RunServices): Promise<RunRecord> {
    if (!job.models) return executeRun(job, services);
    const stopper = new AbortController();
    const signal = AbortSignal.any([services.signal, stopper.signal]);
    setMaxListeners(0, signal);
    // An agent's program and its scripts can each have a call on its way.
    const calls = new Set<Promise<unknown>>();
    const counted = (client: ModelClient): ModelClient => ({
      name: client.name,
      complete: async (request, control) => {
        const refusal = this.refusal();
        if (refusal) {
          await Promise.allSettled(calls);
          stopper.abort(new Error(refusal));
          throw control.signal.reason;
        }
        const call = client.complete(request, control);
        calls.add(call);
        const result = await call.finally(() => calls.delete(call));
        if ("failure" in result) return result;
        if (result.costUsd === null) this.#isBlind = true;
        else this.#tally.add(result.costUsd);
        return result;
      },
    });
    const { main, fast, edit } = job.models;
    const models = { main: counted(main), fast: counted(fast), edit: counted(edit) };
    const record = await executeRun({ ...job, models }, { ...services, signal });
    const wasStopped = stopper.signal.aborted && record.endedBy === "interrupted";
    return wasStopped ? { ...record, message: stopper.signal.reason.message } : record;
  }
}
