import { oneLine } from "../format.ts";
import { inParts, type Section, type Table } from "./section.ts";

const FIGURES_IN_A_TABLE = 7;
const ROWS_IN_A_TABLE = 40;

const COMMANDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': "\\texttt{\\char34}",
  "`": "\\textasciigrave{}",
  // After \\ or \item, these would be read as an argument.
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
  "·": "\\textperiodcentered{}",
  "…": "\\dots{}",
  "↑": "$\\uparrow$",
  "↓": "$\\downarrow$",
  "∞": "$\\infty$",
};

/** Text that any TeX engine sets as it is. A character that pdfLaTeX may lack becomes its number. */
function plain(text: string): string {
  return oneLine(text, 2000).replace(
    /[^\w .,:;!?'()/+=@\u00e0-\u00ef\u00f1-\u00f6\u00f8-\u00fd-]|_|-(?=-)/gu,
    (character) => {
      if ("&%$#_{}".includes(character)) return `\\${character}`;
      if (character === "-") return "-{}";
      const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
      return COMMANDS[character] ?? `{[}U+${code}{]}`;
    },
  );
}

function float({ head, labels, rows, hasTotal }: Table, caption: string, isLast: boolean): string {
  const line = (entries: string[]): string => `${entries.map(plain).join(" & ")} \\\\`;
  const body = rows.map(line);
  if (hasTotal && isLast) body.splice(-1, 0, "\\hline");
  return [
    "\\begin{table}[!htbp]",
    "\\centering\\footnotesize",
    `\\caption{${caption}}\\smallskip`,
    `\\sbox0{\\begin{tabular}{${"l".repeat(labels)}${"r".repeat(head.length - labels)}}`,
    ...["\\hline", line(head), "\\hline", ...body, "\\hline"],
    "\\end{tabular}}",
    "\\ifdim\\wd0>\\linewidth\\resizebox{\\linewidth}{!}{\\usebox0}\\else\\usebox0\\fi",
    "\\end{table}",
  ].join("\n");
}

function floats(table: Table, caption: string): string[] {
  return inParts(table, FIGURES_IN_A_TABLE).flatMap((part) => {
    const pages = Math.ceil(part.rows.length / ROWS_IN_A_TABLE);
    return Array.from({ length: pages }, (_, page) => {
      const rows = part.rows.slice(page * ROWS_IN_A_TABLE, (page + 1) * ROWS_IN_A_TABLE);
      return float({ ...part, rows }, caption, page === pages - 1);
    });
  });
}

/** A whole document. Each table can be copied out of it, and needs only graphicx. */
export function toLatex(sections: readonly Section[]): string {
  const tables = sections.flatMap(({ title, caption = "", table }) =>
    table ? floats(table, plain(`${title}. ${caption}`)) : [],
  );
  const lists = sections.flatMap(({ title, items = [] }) => {
    const lines = items.map((item) => `\\item ${plain(item)}`);
    const list = [`\\section*{${plain(title)}}`, "\\begin{itemize}", ...lines, "\\end{itemize}"];
    return lines.length > 0 ? [list.join("\n")] : [];
  });
  return [
    "\\documentclass{article}\n\\usepackage{graphicx}\n\\usepackage[margin=2cm]{geometry}\n\\maxdeadcycles=1000\n\\extrafloats{500}\n\\begin{document}\\sloppy",
    ...tables,
    "\\clearpage",
    ...lists,
    "\\end{document}",
  ].join("\n\n");
}
