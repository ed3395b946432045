import { once } from "node:events";
import type { Agent, RunContext } from "@mlproctor/sdk";

/** Stands in for a client outside the harness: it hands out its context, and waits until the client is done. */
export class ClientAgent implements Agent {
  /** Settles when the run has begun. */
  readonly context: Promise<RunContext>;
  readonly #left = new AbortController();
  #begin: (context: RunContext) => void = () => {};

  constructor() {
    this.context = new Promise((resolve) => {
      this.#begin = resolve;
    });
  }

  async run(context: RunContext): Promise<undefined> {
    this.#begin(context);
    const over = AbortSignal.any([context.signal, this.#left.signal]);
    if (!over.aborted) await once(over, "abort");
    return undefined;
  }

  /** Hands in the workspace as it is. */
  leave(): void {
    this.#left.abort();
  }
}
