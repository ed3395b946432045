import type { Desk } from "./answer-sample.ts";
import { bm25 } from "./bm25.ts";
import { namedIn } from "./named-in.ts";
import { prompt } from "./prompt.ts";
import { type Library, requestOf } from "./sample.ts";

const SEARCH_RESULTS = 10;

const termsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** Stands in for GitHub's search: the libraries whose name or summary has a keyword, the best first. */
function search(libraries: readonly Library[], keywords: string): Library[] {
  const query = termsOf(keywords);
  const documents = libraries.map(({ name, summary }) => termsOf(`${name} ${summary}`));
  const scores = bm25(documents, query);
  return libraries
    .map((library, at) => ({ library, score: scores[at] ?? 0 }))
    .filter((_, at) => documents[at]?.some((term) => query.includes(term)))
    .sort((a, b) => b.score - a.score)
    .slice(0, SEARCH_RESULTS)
    .map(({ library }) => library);
}

/** The paper's first two stages: the model chooses keywords, then ranks what they find. */
export async function findLibraries({ sample, model }: Desk): Promise<string[]> {
  if (sample.libraries.length === 1) return [sample.library];
  const request = requestOf(sample);
  const keywords = await model.ask(() => prompt("keywords", { request }));
  const found = search(sample.libraries, keywords ?? "");
  const names = found.map(({ name }) => name);
  if (found.length < 2) return names;
  const libraries = found.map(({ name, summary }) => `- ${name}: ${summary}`).join("\n");
  const ranking = await model.ask(() => prompt("rank", { request, libraries }));
  return [...new Set([...namedIn(ranking ?? "", names), ...names])];
}
