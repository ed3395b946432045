import type { Language } from "../sample.ts";
import type { Given } from "./given.ts";
import { readPython } from "./read-python.ts";
import { readShell } from "./read-shell.ts";

/** The rest of a longer candidate is run, but not searched for arguments. */
export const MAX_PARSED_CHARACTERS = 32_000;

const READERS = { python: readPython, shell: readShell };
const PYTHON_OPENING = /^(import [\w.]+|from [\w.]+ import |def \w+\(|class \w+[(:])/;
const SHELL_LINE =
  /^[ \t]*(\w+=\S* +){0,9}((python[\d.]*|bash|sh|cd|export|pip3?|torchrun) +[^\s=]|\.\/\w|[\w-]+( [\w./-]+){0,9} --?[a-z])/m;

export interface ReadCode {
  /** What the code is written in, if that shows. */
  language: Language | undefined;
  given: Given[];
  hasSyntaxError: boolean;
}

/** The language that code is plainly written in. Prose, and code that could be either, has none. */
export function languageOf(whole: string): Language | undefined {
  const code = whole.slice(0, MAX_PARSED_CHARACTERS);
  const lines = code.split("\n").filter((line) => !/^\s*(#|$)/.test(line));
  if (PYTHON_OPENING.test(lines[0] ?? "")) return "python";
  const { hasSyntaxError, given } = readPython(code);
  if (!hasSyntaxError && given.length > 0) return "python";
  return SHELL_LINE.test(lines.join("\n")) ? "shell" : undefined;
}

/** Parses a candidate in the language that it is written in, or else in the one that was asked for. */
export function readCode(whole: string, asked: Language): ReadCode {
  const code = whole.slice(0, MAX_PARSED_CHARACTERS);
  try {
    const language = languageOf(code);
    const outer = language ?? asked;
    const { given, embedded, hasSyntaxError } = READERS[outer](code);
    const readInner = outer === "python" ? readShell : readPython;
    const inner = readInner(embedded.join("\n").slice(0, MAX_PARSED_CHARACTERS)).given;
    return {
      language,
      given: [...given, ...inner],
      hasSyntaxError: hasSyntaxError && code === whole,
    };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // It is nested too deeply for the parser, as it is for Python itself.
    return { language: undefined, given: [], hasSyntaxError: true };
  }
}
