import { type Paper, wordsOf } from "../corpus.ts";
import type { Field, Query } from "./query.ts";

/** BM25's usual constants. */
const [K1, B] = [1.2, 0.75];

type Scores = Map<Paper, number>;

const spaced = (words: readonly string[]): string => ` ${words.join("  ")} `;

function fieldsOf({ id, title, authors, abstract, venue }: Paper): Partial<Record<Field, string>> {
  const texts = { ti: title, au: authors.join(" "), abs: abstract, jr: venue, id };
  const all = [title, texts.au, abstract, venue].join(" ");
  return Object.fromEntries(
    Object.entries({ ...texts, all }).map(([field, text]) => [field, spaced(wordsOf(text))]),
  );
}

/** Finds papers by whole words and phrases, with no stemming, and scores them by BM25. */
export class PaperIndex {
  readonly #entries: { paper: Paper; fields: Partial<Record<Field, string>> }[];

  constructor(papers: readonly Paper[]) {
    this.#entries = papers.map((paper) => ({ paper, fields: fieldsOf(paper) }));
  }

  #term(field: Field, words: readonly string[]): Scores {
    const phrase = spaced(words);
    const texts = this.#entries.map(({ paper, fields }) => ({ paper, text: fields[field] ?? "" }));
    const usualLength = texts.reduce((sum, { text }) => sum + text.length, 0) / texts.length;
    const hits = words.length > 0 ? texts.filter(({ text }) => text.includes(phrase)) : [];
    const rarity = Math.log(1 + (texts.length - hits.length + 0.5) / (hits.length + 0.5));
    return new Map(
      hits.map(({ paper, text }) => {
        const count = text.split(phrase).length - 1;
        return [
          paper,
          (rarity * count * (K1 + 1)) / (count + K1 * (1 - B + (B * text.length) / usualLength)),
        ];
      }),
    );
  }

  search(query: Query): Scores {
    if ("field" in query) return this.#term(query.field, query.words);
    if ("years" in query) {
      const [from, to] = query.years;
      return new Map(
        this.#entries.flatMap(({ paper }) =>
          from <= paper.year && paper.year <= to ? [[paper, 0]] : [],
        ),
      );
    }
    const [left, right] = [this.search(query.left), this.search(query.right)];
    if (query.operator !== "OR") {
      for (const paper of left.keys())
        if (right.has(paper) !== (query.operator === "AND")) left.delete(paper);
    }
    for (const [paper, score] of right) {
      if (query.operator === "OR" || left.has(paper))
        left.set(paper, (left.get(paper) ?? 0) + score);
    }
    return left;
  }
}
