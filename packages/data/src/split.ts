import { createHash } from "node:crypto";
import type { Split } from "@mlproctor/sdk";

/** Orders by hash, so that the result depends on the seed alone and on no library's generator. */
export function seededShuffle<Item>(items: readonly Item[], seed: string): Item[] {
  const keyOf = (index: number): number =>
    createHash("sha256").update(`${seed}:${index}`).digest().readUIntBE(0, 6);
  return items
    .map((item, index) => ({ item, key: keyOf(index) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/**
 * Orders by a hash of what the items hold. Unlike a seeded shuffle, it cannot be undone by someone
 * who knows the seed, so it hides a source's order even where that follows the labels.
 */
export function orderByContent<Item>(
  items: readonly Item[],
  contentOf: (item: Item) => string | Uint8Array,
): Item[] {
  return items
    .map((item) => ({ item, key: createHash("sha256").update(contentOf(item)).digest() }))
    .sort((a, b) => a.key.compare(b.key))
    .map(({ item }) => item);
}

/** A seeded subset, in the original order. */
export function seededSubset<Item>(items: readonly Item[], size: number): Item[] {
  const chosen = new Set(seededShuffle([...items.keys()], "subset").slice(0, size));
  return items.filter((_, index) => chosen.has(index));
}

export function splitRows<Row>(rows: readonly Row[], split: Split): { train: Row[]; test: Row[] } {
  const ordered = split.kind === "random" ? seededShuffle(rows, String(split.seed)) : rows;
  // The margin keeps a share that is exact on paper, such as 80% of 1,460, from rounding down.
  const trainSize = Math.floor(rows.length * (1 - split.testShare) + 1e-9);
  return { train: ordered.slice(0, trainSize), test: ordered.slice(trainSize) };
}
