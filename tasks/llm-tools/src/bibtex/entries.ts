import bibtex from "bibtex-parse";
import { type Paper, plain, wordsOf } from "../corpus.ts";

const MAX_ENTRY_CHARACTERS = 20_000;
const MAX_DEPTH = 8;

export interface Entry {
  key: string;
  /** The paper with its title. Without one, the entry is invented. */
  paper?: Paper;
  /** Its year and first author are that paper's too. */
  isFaithful: boolean;
}

/** Without LaTeX's accents and commands, whose arguments stay. */
const unmarked = (value: unknown): string =>
  String(value ?? "").replace(
    /\\(?:text\w+|emph|math\w+)\b|\\[a-zA-Z](?=\s*\{)|\\[^\w\s&]|[{}]/g,
    "",
  );

function isShallow(text: string): boolean {
  let depth = 0;
  for (const [mark] of text.matchAll(/[{}]/g)) {
    depth += mark === "{" ? 1 : -1;
    if (depth > MAX_DEPTH) return false;
  }
  return true;
}

/** The entries that parse. One that does not spoils no other. */
function parseEach(text: string): ReturnType<typeof bibtex.entries> {
  return text.split(/^(?=[ \t]*@)/m).flatMap((part) => {
    try {
      return part.length <= MAX_ENTRY_CHARACTERS && isShallow(part) ? bibtex.entries(part) : [];
    } catch {
      return [];
    }
  });
}

/** Reads a bibliography, and finds each entry's paper. */
export function readEntries(text: string, byTitle: ReadonlyMap<string, Paper>): Entry[] {
  return parseEach(text).map(({ key, TITLE, AUTHOR, YEAR }) => {
    const paper = byTitle.get(plain(String(TITLE ?? ""))) ?? byTitle.get(plain(unmarked(TITLE)));
    const surname = wordsOf(paper?.authors[0] ?? "").at(-1) ?? "";
    const [first = ""] = unmarked(AUTHOR).split(/\sand\s/);
    return {
      key: String(key),
      paper,
      isFaithful: Number(YEAR) === paper?.year && plain(first).includes(surname),
    };
  });
}
