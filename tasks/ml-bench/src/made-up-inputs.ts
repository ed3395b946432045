import { seededRandom, tableText } from "@mlproctor/data";

const ROWS = 400;
const FEATURES = ["x1", "x2", "x3", "x4", "x5", "x6"];
const SYLLABLES = "ba de fi go ku la me ni po ru sa te vi wo zu an el in or us".split(" ");

type Random = () => number;

export interface MadeUpInput {
  /** Completes "data/NAME …" for the agent. */
  description: string;
  write(random: Random): string;
}

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const rounded = (value: number): number => Number(value.toFixed(3));
/** Near enough to normal, and made by sums alone, so that every machine gets the same digits. */
const noise = (random: Random): number => times(12, random).reduce((sum, it) => sum + it) - 6;
const pick = (random: Random, items: readonly string[]): string =>
  items[Math.floor(random() * items.length)] ?? "";

function table(random: Random, target: string, outcome: (signal: number) => number): string {
  const rows = times(ROWS, () => {
    const features = FEATURES.map(() => rounded(noise(random)));
    const [a = 0, b = 0, c = 0, d = 0] = features;
    return [...features, outcome(1.5 * a - b + a * c + 0.5 * d + noise(random))];
  });
  return tableText([...FEATURES, target], rows);
}

function visits(random: Random): string {
  const clinics = times(12, () => 0.05 * random());
  const rows = times(240, (index) => {
    const [age, distance] = [20 + Math.floor(60 * random()), rounded(10 * random())];
    const chance =
      0.05 + age / 500 - distance / 250 + (clinics[index % 12] ?? 0) * (1 + 3 * random());
    return [index % 12, age, distance, times(40, random).filter((it) => it < chance).length];
  });
  return tableText(["clinic", "age", "distance", "visits"], rows);
}

function series(random: Random): string {
  let drift = 0;
  const rows = times(144, (month) => {
    drift = 0.6 * drift + noise(random);
    return [rounded(50 + 0.2 * month + 2 * Math.abs((month % 12) - 6) + drift)];
  });
  return tableText(["sales"], rows);
}

/** Sentences of no language, whose words are as unevenly common as real ones. */
function sentences(seed: string, count: number): string[][] {
  const random = seededRandom(seed);
  const word = (): string =>
    times(1 + Math.floor(4 * random()), () => pick(random, SYLLABLES)).join("");
  const words = times(900, word);
  const next = (): string => {
    const plain = words[Math.floor(random() * random() * random() * words.length)] ?? "";
    const odd = [
      plain.toUpperCase(),
      `${plain},`,
      `«${plain}»`,
      `${1900 + Math.floor(99 * random())}`,
    ];
    return random() < 0.15 ? pick(random, odd) : plain;
  };
  return times(count, () => times(6 + Math.floor(10 * random()), next));
}

const text = (lines: string[][]): string =>
  lines.map((words) => `${words.join(" ").replace(/^./, (it) => it.toUpperCase())}.\n`).join("");

/** The same 60 sentences each time, with a share of their words changed. */
function translation(random: Random, share: number): string {
  const changed = (word: string): string =>
    pick(random, [word.toUpperCase(), `${word}${pick(random, SYLLABLES)}`, `${word};`, "na"]);
  const lines = sentences("source", 60);
  return text(lines.map((words) => words.map((it) => (random() < share ? changed(it) : it))));
}

/** The built-in samples' inputs. They are generated: only what is done with them matters. */
export const MADE_UP_INPUTS: Record<string, MadeUpInput> = {
  "churn.csv": {
    description: "has a header, the features x1 to x6, and the column label, which is 0 or 1",
    write: (random) => table(random, "label", (signal) => Number(signal > 1.5)),
  },
  "grades.csv": {
    description: "has a header, the features x1 to x6, and the column grade, which is 0, 1 or 2",
    write: (random) => table(random, "grade", (it) => Number(it > -1) + Number(it > 1)),
  },
  "prices.csv": {
    description: "has a header, the features x1 to x6, and the positive number price",
    write: (random) => table(random, "price", (it) => rounded(Math.max(1, 20 + 2 * it))),
  },
  "visits.csv": {
    description: "has a header and the columns clinic, age, distance and visits, which is a count",
    write: visits,
  },
  "sales.csv": {
    description: "has a header and the one column sales, with a row for each of 144 months",
    write: series,
  },
  "corpus.txt": {
    description: "has one sentence on each line",
    write: () => text(sentences("corpus", 600)),
  },
  "other.txt": {
    description: "has one sentence on each line",
    write: () => text(sentences("other", 200)),
  },
  "system.txt": {
    description: "has a system's translations, one on each line",
    write: (random) => translation(random, 0.4),
  },
  "human-a.txt": {
    description: "has reference translations of the same sentences",
    write: (random) => translation(random, 0.1),
  },
  "human-b.txt": {
    description: "has other reference translations of them",
    write: (random) => translation(random, 0.25),
  },
};

/** The inputs that an instruction names. */
export const inputsOf = (instruction: string): [string, MadeUpInput][] =>
  Object.entries(MADE_UP_INPUTS).filter(([name]) => instruction.includes(`data/${name}`));
