import { posix } from "node:path";
import { UserError } from "@mlproctor/sdk";
import { z } from "zod";
import { MAX_LITERAL_DEPTH, parsePythonLiteral } from "../arguments/python-literal.ts";
import { languageOf, MAX_PARSED_CHARACTERS } from "../arguments/read-code.ts";
import type { Language, Value } from "../sample.ts";
import { codeOf } from "./code-of.ts";
import { idSchema, parseRow, type Row, refuseRepeats } from "./read-rows.ts";

const MAX_ARGUMENTS = 200;
const GITHUB =
  /^https?:\/\/(?:www\.)?github\.com\/(\w[\w.-]{0,99})\/(\w[\w.-]{0,99}?)(?:\.git)?(?:\/|$)/;

const optionalText = z.string().nullish();

const rowSchema = z.object({
  github_id: idSchema,
  id: idSchema,
  github: z.string().trim().regex(GITHUB, "must be the address of a repository on GitHub"),
  path: optionalText,
  instruction: z.string().trim().min(1).max(20_000),
  arguments: z.union([z.string().max(MAX_PARSED_CHARACTERS), z.record(z.string(), z.unknown())], {
    error: `must be a dictionary, or one as text of ${MAX_PARSED_CHARACTERS} characters at most`,
  }),
  oracle: optionalText,
  // The early release's spelling, and what it stands for.
  oracle_segmet: optionalText,
  oracle_segment: optionalText,
  type: optionalText,
  output: z.string().max(2 ** 20),
});

export interface ImportedSample {
  place: string;
  githubId: number;
  id: number;
  owner: string;
  /** In lower case, as the releases do not agree on it. */
  repository: string;
  folder: string;
  instruction: string;
  arguments: Record<string, Value>;
  oracle: string;
  language: Language;
  reference: string;
}

function parseDictionary(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parsePythonLiteral(text);
  }
}

/** Undefined if it is nested too deeply. */
function plain(value: unknown, depth = 0): Value | undefined {
  if (typeof value === "bigint") return Number(value);
  if (!value || typeof value !== "object") return (value ?? null) as Value;
  if (depth > MAX_LITERAL_DEPTH) return undefined;
  const entries = Object.entries(value).map(([key, it]) => [key, plain(it, depth + 1)] as const);
  if (entries.some(([, it]) => it === undefined)) return undefined;
  return (
    Array.isArray(value) ? entries.map(([, it]) => it) : Object.fromEntries(entries)
  ) as Value;
}

/** The column is text that looks like Python. It is parsed, and never evaluated. */
function argumentsOf(column: unknown, place: string): Record<string, Value> {
  const isText = typeof column === "string";
  const value = plain(isText ? parseDictionary(column.trim() || "{}") : column);
  if (!value || typeof value !== "object" || Array.isArray(value)) {
    throw new UserError(
      `${place}: arguments must be a dictionary of plain values, in JSON or Python, nested ${MAX_LITERAL_DEPTH} deep at most.`,
    );
  }
  // A Parquet struct has every row's keys, with nulls for those that this row lacks.
  const entries = Object.entries(value).filter(([, it]) => it !== "" && (isText || it !== null));
  if (entries.length <= MAX_ARGUMENTS) return Object.fromEntries(entries);
  throw new UserError(`${place}: it has over ${MAX_ARGUMENTS} arguments.`);
}

function folderOf(path: string, place: string): string {
  const folder = posix.normalize(path.trim()).replace(/(?<=.)\/$/, "");
  if (!/^(\/|\.\.(\/|$))|[\0\n\\]/.test(folder) && folder.length < 500) return folder;
  throw new UserError(`${place}: path must lie inside the repository.`);
}

function sampleOf(row: Row): ImportedSample {
  const { place } = row;
  const columns = parseRow(rowSchema, row);
  const [, owner = "", name = ""] = GITHUB.exec(columns.github) ?? [];
  const reference = codeOf(columns.output);
  const stated = columns.type?.trim().toLowerCase() === "bash script" ? "shell" : "python";
  return {
    place,
    githubId: columns.github_id,
    id: columns.id,
    owner: owner.toLowerCase(),
    repository: name.toLowerCase(),
    folder: folderOf(columns.path ?? ".", place),
    instruction: columns.instruction,
    arguments: argumentsOf(columns.arguments, place),
    oracle: columns.oracle ?? columns.oracle_segmet ?? columns.oracle_segment ?? "",
    language: columns.type ? stated : (languageOf(reference) ?? "python"),
    reference,
  };
}

export function readSamples(rows: readonly Row[]): ImportedSample[] {
  const samples = rows.map(sampleOf);
  refuseRepeats(samples, " Import one split at a time.");
  return samples;
}
