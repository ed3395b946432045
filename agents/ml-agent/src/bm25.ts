const K1 = 1.5;
const B = 0.75;
/** A word in over half the documents would weigh less than nothing. It gets this share of the mean. */
const FLOOR = 0.25;
const WINDOW_SENTENCES = 10;
const MAX_SENTENCES = 1000;

export const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

function tally(words: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each document's Okapi BM25 score for a query. */
export function bm25(
  documents: readonly (readonly string[])[],
  query: readonly string[],
): number[] {
  const counts = documents.map(tally);
  const holders = tally(counts.flatMap((words) => [...words.keys()]));
  const rarity = (held: number): number =>
    Math.log(documents.length - held + 0.5) - Math.log(held + 0.5);
  const floor = FLOOR * mean([...holders.values()].map(rarity));
  const usualLength = mean(documents.map(({ length }) => length));
  return documents.map(({ length }, index) =>
    query.reduce((score, word) => {
      const count = counts[index]?.get(word);
      if (!count) return score;
      const weight = rarity(holders.get(word) ?? 0);
      const saturated = (count * (K1 + 1)) / (count + K1 * (1 - B + (B * length) / usualLength));
      return score + (weight < 0 ? floor : weight) * saturated;
    }, 0),
  );
}

/** Every run of ten sentences among a text's first thousand. A sentence keeps the space after it. */
export function windowsOf(text: string): string[] {
  const sentences = text.split(/(?<=[.!?]\s)/, MAX_SENTENCES);
  const count = Math.max(1, sentences.length - WINDOW_SENTENCES + 1);
  return Array.from({ length: count }, (_, at) =>
    sentences.slice(at, at + WINDOW_SENTENCES).join(""),
  );
}

/** ML-Bench's retrieval: the window that best matches an instruction, or the first of equals. */
export function bestWindow(text: string, instruction: string): string {
  const windows = windowsOf(text);
  const scores = bm25(windows.map(wordsOf), wordsOf(instruction));
  return windows[scores.indexOf(Math.max(...scores))] ?? "";
}
