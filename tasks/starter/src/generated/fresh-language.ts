import type { PrepareContext } from "@mlproctor/sdk";
import { type Example, writeSplit } from "../write-split.ts";
import { type Draws, drawsFor, times } from "./draws.ts";

const OPINIONS = 40;
const NEGATIONS = 3;
const FILLERS = 200;
const NEGATED_SHARE = 0.2;

function drawWords(draws: Draws, count: number): string[] {
  const consonants = draws.shuffled([..."bdfghjklmnprstvwz"]).slice(0, 10);
  const syllable = (): string => draws.pick(consonants) + draws.pick([..."aeiou"]);
  const words = new Set<string>();
  while (words.size < count) words.add(times(draws.integer(2, 3), syllable).join(""));
  return draws.shuffled([...words]);
}

/** Reviews in an invented language, where a word beside an opinion can turn it round. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const draws = drawsFor(context);
  const words = drawWords(draws, OPINIONS + NEGATIONS + FILLERS);
  const opinions = words
    .splice(0, OPINIONS)
    .map((word, at) => ({ word, weight: (at % 2 ? 1 : -1) * draws.uniform(0.5, 1.5) }));
  const negations = words.splice(0, NEGATIONS).map((word) => ({ word, leads: draws.chance(0.5) }));
  const filler = (): string => draws.pick(words.slice(0, draws.integer(1, FILLERS)));

  const clause = (): { text: string; weight: number } => {
    const { word, weight } = draws.pick(opinions);
    const opening = times(draws.integer(1, 3), filler);
    if (!draws.chance(NEGATED_SHARE)) return { text: [...opening, word].join(" "), weight };
    const negation = draws.pick(negations);
    const pair = negation.leads ? [negation.word, word] : [word, negation.word];
    return { text: [...opening, ...pair].join(" "), weight: -weight };
  };
  const example = (): Example => {
    const clauses = times(draws.integer(3, 6), clause);
    const mood = clauses.reduce((sum, { weight }) => sum + weight, draws.normal(0.5));
    return {
      features: [clauses.map(({ text }) => text).join(" ")],
      targets: [mood > 0 ? "positive" : "negative"],
    };
  };
  await writeSplit(context, {
    columns: ["text"],
    train: times(5000, example),
    test: times(4000, example),
  });
}
