import { type Model, withoutThinking } from "@mlproctor/sdk";

const LEAST_CHARACTERS = 200;

/** Nothing of a question's material is left to cut, and it still does not fit. */
export class Overflow extends Error {}

/** Asks single questions, and cuts their material until they fit the model's context. */
export class FittingModel {
  /** How much material is shown. It only falls, so that each overflow is paid for once. */
  characters = Number.POSITIVE_INFINITY;
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
  }

  /** The reply, or undefined if it is not whole. */
  async ask(question: (material: string) => string, material = ""): Promise<string | undefined> {
    for (;;) {
      const shown = material.slice(0, this.characters).toWellFormed();
      const messages = [{ role: "user" as const, text: question(shown) }];
      const { stop, message, problem } = await this.#model.complete({ messages });
      if (stop === "end") return withoutThinking(message.text);
      if (stop !== "context-overflow") return undefined;
      if (shown.length <= LEAST_CHARACTERS) throw new Overflow(problem);
      this.characters = Math.floor(shown.length / 2);
    }
  }

  /** For the final answer: a run with less context than it was meant to have must say so. */
  get remark(): string {
    const isCut = Number.isFinite(this.characters);
    return isCut ? ` To fit the model, the docs were cut to ${this.characters} characters.` : "";
  }
}
