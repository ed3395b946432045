import type { Value } from "../sample.ts";

/** One thing that a candidate's code passes on. */
export type Given =
  /** An option, a keyword or a dictionary's key. The value is undefined if only a run could tell. */
  | { kind: "named"; name: string; value: Value | undefined }
  /** An argument of a Python call, whose name only the callee knows. */
  | { kind: "positional"; value: Value }
  /** Anything else: a word of a command, or the name of what is called or imported. */
  | { kind: "word"; value: Value };

/** What one parser finds in a piece of code. */
export interface Reading {
  given: Given[];
  /** Code in the other language that this code starts. */
  embedded: string[];
  hasSyntaxError: boolean;
}
