import { oneLine } from "../format.ts";
import type { Section, Table } from "./section.ts";

const ENTITIES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };

/** Text that no renderer takes for markup, a link, a mention or a formula. */
function plain(text: string): string {
  return oneLine(text, 2000)
    .replace(/[\\`*_|~$#]|\](?=[(:[])|\[(?![-\d$∞])|:(?=\/\/)|(?<=www)\.|@(?!\d)/gi, "\\$&")
    .replace(/[<>&]/g, (character) => ENTITIES[character] ?? "");
}

function tableText({ head, labels, rows, hasTotal }: Table): string {
  const line = (entries: string[]): string => `| ${entries.join(" | ")} |`;
  const body = rows.map((row, index) =>
    row.map((it) => (hasTotal && index === rows.length - 1 ? `**${plain(it)}**` : plain(it))),
  );
  const rule = head.map((_, index) => (index < labels ? "---" : "---:"));
  return [head.map(plain), rule, ...body].map(line).join("\n");
}

export function toMarkdown(sections: readonly Section[]): string {
  const blocks = sections.flatMap(({ title, caption, table, items = [] }) => [
    `## ${plain(title)}`,
    caption && plain(caption),
    table && tableText(table),
    items.map((item) => `- ${plain(item)}`).join("\n"),
  ]);
  return ["# mlproctor report", ...blocks].filter(Boolean).join("\n\n");
}
