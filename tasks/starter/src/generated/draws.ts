import { seededRandom } from "@mlproctor/data";
import type { PrepareContext } from "@mlproctor/sdk";

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Random values from one seeded stream. */
export class Draws {
  readonly #next: () => number;

  constructor(seed: string) {
    this.#next = seededRandom(seed);
  }

  uniform(low: number, high: number): number {
    return low + (high - low) * this.#next();
  }

  /** Both ends are included. */
  integer(low: number, high: number): number {
    return Math.floor(this.uniform(low, high + 1));
  }

  chance(probability: number): boolean {
    return this.#next() < probability;
  }

  sign(): number {
    return this.chance(0.5) ? 1 : -1;
  }

  angle(): number {
    return this.uniform(0, 2 * Math.PI);
  }

  normal(deviation = 1): number {
    return deviation * Math.sqrt(-2 * Math.log(1 - this.#next())) * Math.cos(this.angle());
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.integer(0, items.length - 1)];
    if (item === undefined) throw new Error("Nothing can be drawn from an empty list.");
    return item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, key: this.#next() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  }
}

/** A fresh task draws from its instance's seed, and any other from its id alone. */
export function drawsFor({ manifest, instanceSeed }: PrepareContext): Draws {
  if (!manifest.data.fresh) return new Draws(manifest.id);
  if (instanceSeed === undefined) {
    throw new Error(`${manifest.id} is a fresh task, and cannot be prepared without a seed.`);
  }
  return new Draws(`${manifest.id}:${instanceSeed}`);
}
