import type { RunContext } from "@mlproctor/sdk";

const LAST_LINE = /\n\[(?:End|For more, add: --from (\d+))\]\s*$/;

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** Reads a library through the sample's `docs.py`, and takes no step twice for the same text. */
export class Docs {
  /** Steps that reading must leave for writing the candidates. */
  reserved = 0;
  readonly #context: RunContext;
  readonly #characters: number;
  readonly #texts = new Map<string, string>();

  constructor(context: RunContext, characters: number) {
    this.#context = context;
    this.#characters = characters;
  }

  /** What a command of `docs.py` prints, as far as the limit on characters and the steps allow. */
  async read(...words: string[]): Promise<string> {
    const command = `python docs.py ${words.map(quoted).join(" ")}`;
    const text = this.#texts.get(command) ?? (await this.#readParts(command));
    this.#texts.set(command, text);
    return text;
  }

  async list(what: "pages" | "files", library: string): Promise<string[]> {
    return (await this.read(what, library)).split("\n").filter(Boolean);
  }

  async #readParts(command: string): Promise<string> {
    const { act, budget } = this.#context;
    let whole = "";
    for (let from: string | undefined = "0"; from && whole.length < this.#characters; ) {
      if ((await budget()).steps <= this.reserved) break;
      const { ok, text } = await act("Execute Command", { command: `${command} --from ${from}` });
      const last: RegExpExecArray | null = ok ? LAST_LINE.exec(text) : null;
      if (!last) throw new Error(`The docs cannot be read: ${text.trim().split("\n").at(-1)}`);
      whole += text.slice(0, last.index);
      from = last[1];
    }
    return whole.slice(0, this.#characters);
  }
}
