import type { Service, ServiceHandler } from "@mlproctor/sdk";
import { type Paper, readCorpus } from "../corpus.ts";
import { errorEntry, feed, paperEntry } from "./atom-feed.ts";
import { PaperIndex } from "./paper-index.ts";
import { BadQuery, parseQuery } from "./query.ts";

const MAX_RESULTS = 2000;
const type = "application/atom+xml; charset=utf-8";

/** An id as the corpus has it, from its address or with a version. */
export const bareId = (id: string): string =>
  id
    .trim()
    .replace(/^https?:\/\/arxiv\.org\/abs\//, "")
    .replace(/v\d+$/, "");

function count(parameters: URLSearchParams, name: string, usual: number): number {
  const text = parameters.get(name) ?? String(usual);
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new BadQuery(`${name} must be a whole number of 0 or more`);
}

function choice(
  parameters: URLSearchParams,
  name: string,
  choices: readonly string[],
): string | undefined {
  const chosen = parameters.get(name) ?? choices[0];
  if (choices.some((it) => it === chosen)) return chosen;
  throw new BadQuery(`${name} must be one of ${choices.join(", ")}`);
}

export function searchService(papers: readonly Paper[]): ServiceHandler {
  const index = new PaperIndex(papers);
  const find = (parameters: URLSearchParams): Paper[] => {
    const text = parameters.get("search_query")?.trim();
    const ids = new Set(parameters.get("id_list")?.split(",").map(bareId).filter(Boolean));
    if (!text && ids.size === 0) throw new BadQuery("give search_query or id_list");
    const scores = text ? index.search(parseQuery(text)) : undefined;
    const isByDate =
      choice(parameters, "sortBy", ["relevance", "submittedDate", "lastUpdatedDate"]) !==
      "relevance";
    const sign =
      choice(parameters, "sortOrder", ["descending", "ascending"]) === "descending" ? -1 : 1;
    const rank = (paper: Paper): number =>
      sign * (isByDate ? paper.year : (scores?.get(paper) ?? 0));
    return papers
      .filter((it) => (scores?.has(it) ?? true) && (ids.size === 0 || ids.has(it.id)))
      .sort((a, b) => rank(a) - rank(b));
  };

  return ({ method, path, query, body }) => {
    try {
      if (path !== "/api/query") throw new BadQuery("the only path is /api/query");
      const parameters = method === "POST" ? new URLSearchParams(body) : query;
      const [start, size] = [count(parameters, "start", 0), count(parameters, "max_results", 10)];
      const found = find(parameters);
      const page = found.slice(start, start + Math.min(size, MAX_RESULTS));
      return {
        status: 200,
        type,
        body: feed(page.map(paperEntry), { total: found.length, start }),
      };
    } catch (error) {
      if (!(error instanceof BadQuery)) throw error;
      return { status: 400, type, body: feed([errorEntry(error.message)], { total: 1, start: 0 }) };
    }
  };
}

const service: Service = async ({ hiddenDir }) => searchService(await readCorpus(hiddenDir));

export default service;
