import { type Model, withoutThinking } from "@mlproctor/sdk";

const LEAST_CHARACTERS = 200;

/** Nothing of a question's material is left to cut, and it still does not fit. */
export class Overflow extends Error {}

/** Asks single questions, and cuts their material until they fit the model's context. */
export class FittingModel {
  /** How much material is shown. It only falls, so that each overflow is paid for once. */
  characters = Number.POSITIVE_INFINITY;
  #cutOff = 0;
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
      if (stop === "length") this.#cutOff += 1;
      if (stop !== "context-overflow") return undefined;
      if (shown.length <= LEAST_CHARACTERS) throw new Overflow(problem);
      this.characters = Math.floor(shown.length / 2);
    }
  }

  /** For the final answer: what held the model back, which the candidates do not show. */
  get remark(): string {
    return [
      Number.isFinite(this.characters) &&
        ` To fit the model, the docs were cut to ${this.characters} characters.`,
      this.#cutOff > 0 && ` The limit on output tokens cut off ${this.#cutOff} of the replies.`,
    ]
      .filter(Boolean)
      .join("");
  }
}
