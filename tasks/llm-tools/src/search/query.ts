import { wordsOf } from "../corpus.ts";

const MAX_CHARACTERS = 4000;
const MAX_DEPTH = 20;
const FIELDS = ["ti", "au", "abs", "jr", "co", "cat", "rn", "id", "all"] as const;
const OPERATORS = ["AND", "OR", "ANDNOT"] as const;

export type Field = (typeof FIELDS)[number];

export type Query =
  | { field: Field; words: string[] }
  | { years: [number, number] }
  | { operator: (typeof OPERATORS)[number]; left: Query; right: Query };

export class BadQuery extends Error {}

function termOf(token: string, usual: Field): Query {
  const [, from, to] = /^submittedDate:\[(\d{4})\d* TO (\d{4})\d*\]$/.exec(token) ?? [];
  if (from && to) return { years: [Number(from), Number(to)] };
  const [, prefix, text = token] = /^(\w+):(.*)$/s.exec(token) ?? [];
  const field = FIELDS.find((it) => it === (prefix ?? usual));
  if (!field)
    throw new BadQuery(`${prefix} is no field. They are ${FIELDS.join(", ")} and submittedDate`);
  return { field, words: wordsOf(text) };
}

/** Parses arXiv's `search_query`. Operators bind from the left, and terms with none between them are ORed. */
export function parseQuery(text: string): Query {
  if (text.length > MAX_CHARACTERS)
    throw new BadQuery(`a query can have ${MAX_CHARACTERS} characters at most`);
  const tokens = text.match(/(?:\w+:)?(?:"[^"]*"|\[[^\]]*\]|\()|\)|[^\s()]+/g) ?? [];
  const operand = (depth: number, usual: Field): Query => {
    const token = tokens.shift();
    if (!token || token === ")" || OPERATORS.some((it) => it === token))
      throw new BadQuery(`a term is missing before ${token ?? "the end"}`);
    if (!token.endsWith("(")) return termOf(token, usual);
    if (depth >= MAX_DEPTH) throw new BadQuery(`brackets can be ${MAX_DEPTH} deep at most`);
    const inner = sequence(depth + 1, Object(termOf(token, usual)).field);
    if (tokens.shift() !== ")") throw new BadQuery("a bracket is never closed");
    return inner;
  };
  const sequence = (depth: number, usual: Field): Query => {
    let left = operand(depth, usual);
    while (tokens.length > 0 && tokens[0] !== ")") {
      const operator = OPERATORS.find((it) => it === tokens[0]);
      if (operator) tokens.shift();
      left = { operator: operator ?? "OR", left, right: operand(depth, usual) };
    }
    return left;
  };
  const query = sequence(0, "all");
  if (tokens.length > 0) throw new BadQuery("a bracket is closed that was never opened");
  return query;
}
