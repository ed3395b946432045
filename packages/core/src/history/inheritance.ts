import type { ModelRequest, ModelRole, RunEvent } from "@mlproctor/sdk";
import {
  type ActionEvent,
  type ActionTurn,
  Divergence,
  describeTurn,
  isSameJson,
  type LoggedCall,
  takeCall,
  turnsOf,
} from "./turns.ts";

/** In a fork's folder: the parent's log, up to the step that the fork starts from. */
export const INHERITED_FILE = "inherited.jsonl";

interface Stretch {
  calls: LoggedCall[];
  /** Any bookkeeping, and last a step. */
  actions: ActionTurn[];
}

const ADVICE = "Fork with options under which the agent can take the same steps.";

/**
 * Leads a fork's agent through its parent's steps. Other options change an agent's prompts, so only
 * the steps must match: the main model's replies are given whatever is asked, and a summary or a note
 * that the parent never made is made now.
 */
export class Inheritance {
  readonly #stretches: Stretch[] = [];

  constructor(events: readonly RunEvent[]) {
    let stretch: Stretch = { calls: [], actions: [] };
    for (const turn of turnsOf(events).turns) {
      if (turn.type === "model-call") stretch.calls.push(turn);
      else if (turn.type !== "budget-read") stretch.actions.push(turn);
      if (turn.type !== "step") continue;
      this.#stretches.push(stretch);
      stretch = { calls: [], actions: [] };
    }
  }

  #divergence(deed: string): Divergence | undefined {
    const step = this.#stretches[0]?.actions.at(-1);
    if (step?.type !== "step") return undefined;
    return new Divergence(
      `The agent diverged from the parent run: it ${deed} where step ${step.step} is ${describeTurn(step)}. ${ADVICE}`,
    );
  }

  unused(): Divergence | undefined {
    return this.#divergence("stopped");
  }

  reply(role: ModelRole, request: ModelRequest): LoggedCall | undefined {
    const calls = this.#stretches[0]?.calls;
    if (!calls) return undefined;
    if (role !== "main") return takeCall(calls, role, request);
    const index = calls.findIndex((call) => call.role === role);
    if (index < 0) throw this.#divergence("asked its model once more");
    return calls.splice(index, 1)[0];
  }

  action(type: ActionEvent["type"], action: string, input: unknown): ActionTurn | undefined {
    const actions = this.#stretches[0]?.actions;
    if (!actions) return undefined;
    const index = actions.findIndex(
      (it) => it.type === type && it.action === action && isSameJson(input, it.input),
    );
    if (type === "bookkeeping") return index < 0 ? undefined : actions.splice(index, 1)[0];
    if (index < 0)
      throw this.#divergence(`chose ${describeTurn({ type, action })}, or another input,`);
    this.#stretches.shift();
    return actions[index];
  }
}
