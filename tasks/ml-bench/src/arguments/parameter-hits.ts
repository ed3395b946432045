import type { Value } from "../sample.ts";
import type { Given } from "./given.ts";

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;

/** A value that the instruction asks for, and how a candidate must pass it. */
export interface Requirement {
  /** As the sample calls it. */
  label: string;
  value: string;
  /** The names under which it counts. With none, it counts wherever it is passed. */
  names: string[];
  /** It also counts as whole words inside a longer value, such as a folder in a path. */
  mayBePart: boolean;
}

const plainName = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");
const wordsOf = (text: string): string => ` ${text.match(/\d+\.\d+|[\p{L}\d]+/gu)?.join(" ")} `;

/** One spelling for equal values: `1e-3` and `0.001`, `True` and `true`, `./a/` and `a`, `(1, 2)` and `1 2`. */
function spelling(value: Value): string {
  if (value && typeof value === "object") return Object.values(value).map(spelling).join(",");
  const text = String(value ?? "none")
    .trim()
    .toLowerCase();
  const items = text.replace(/^[([]|[)\]]$/g, "").split(/[\s,]+/);
  if (items.every((item) => item.length < 40 && NUMBER.test(item))) return items.map(Number).join();
  return text.replace(/^\.\/(?=.)|(?<=.)\/$|(?<=\w)\(\)$/g, "");
}

/** A value, and each thing inside it. */
function spellings(value: Value | undefined): string[] {
  if (value === undefined) return [];
  const inside = value && typeof value === "object" ? Object.values(value).flatMap(spellings) : [];
  return [spelling(value), ...inside];
}

const equals = (given: Given, value: string): boolean => spellings(given.value).includes(value);

/**
 * The data set's names for arguments are loose, such as `argument1`. So the reference answer says
 * how each value is passed: under which names, or under none, or only as part of something longer.
 */
export function requirementsOf(
  asked: Readonly<Record<string, Value>>,
  reference: readonly Given[],
): Requirement[] {
  return Object.entries(asked).map(([key, raw]) => {
    const value = spelling(raw);
    const synonyms = key.split("|").map(plainName);
    const passed = reference.filter((given) => equals(given, value));
    const used = passed.flatMap((given) => (given.kind === "named" ? plainName(given.name) : []));
    const isOwnName = reference.some(
      (given) => given.kind === "named" && synonyms.includes(plainName(given.name)),
    );
    const isOwnUse = used.some((name) => synonyms.includes(name));
    const otherwise = used.length > 0 ? [...used, ...synonyms] : [];
    // A reference that gives the argument another value is at fault, and still shows its name.
    const isContradicted = isOwnName && passed.length === 0 && NUMBER.test(value);
    const names = isOwnUse || isContradicted ? synonyms : otherwise;
    const mayBePart = passed.length === 0 && !NUMBER.test(value);
    return { label: key.split("|")[0] ?? key, value, names, mayBePart };
  });
}

export function isHit({ value, names, mayBePart }: Requirement, all: readonly Given[]): boolean {
  if (names.length > 0) {
    const named = all.filter((it) => it.kind === "named" && names.includes(plainName(it.name)));
    const counted = named.length > 0 ? named : all.filter(({ kind }) => kind === "positional");
    return counted.some((given) => equals(given, value));
  }
  if (!mayBePart) return all.some((given) => equals(given, value));
  const words = wordsOf(value);
  return all.some((given) =>
    [...spellings(given.value), ...(given.kind === "named" ? [given.name.toLowerCase()] : [])].some(
      (text) => text === value || (/[\p{L}\d]/u.test(value) && wordsOf(text).includes(words)),
    ),
  );
}
