import type { Paper } from "../corpus.ts";

const NAMESPACES = [
  'xmlns="http://www.w3.org/2005/Atom"',
  'xmlns:opensearch="http://a9.com/-/spec/opensearch/1.1/"',
  'xmlns:arxiv="http://arxiv.org/schemas/atom"',
].join(" ");

function element(name: string, value: string | number): string {
  const text = String(value)
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ")
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<${name}>${text}</${name}>`;
}

export function paperEntry({ id, title, authors, year, venue, abstract }: Paper): string {
  const date = `${year}-01-01T00:00:00Z`;
  return [
    element("id", `http://arxiv.org/abs/${id}v1`),
    ...[
      element("updated", date),
      element("published", date),
      element("title", title),
      element("summary", abstract),
    ],
    ...authors.map((name) => `<author>${element("name", name)}</author>`),
    ...(venue ? [element("arxiv:journal_ref", venue)] : []),
  ].join("\n");
}

export const errorEntry = (message: string): string =>
  [
    element("id", "http://arxiv.org/api/errors"),
    element("title", "Error"),
    element("summary", message),
  ].join("\n");

export function feed(
  entries: readonly string[],
  { total, start }: { total: number; start: number },
): string {
  return [
    `<?xml version="1.0" encoding="UTF-8"?>\n<feed ${NAMESPACES}>`,
    element("title", "Search results"),
    element("opensearch:totalResults", total),
    element("opensearch:startIndex", start),
    element("opensearch:itemsPerPage", entries.length),
    ...entries.map((entry) => `<entry>\n${entry}\n</entry>`),
    "</feed>\n",
  ].join("\n");
}
