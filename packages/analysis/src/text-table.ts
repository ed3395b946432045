import { eastAsianWidth } from "get-east-asian-width";
import { oneLine } from "./format.ts";

export interface Column<Row> {
  title: string;
  text(row: Row): string;
  align?: "right";
}

/** How many of a terminal's columns some text takes. */
function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const shown = [...text.replace(/[\p{Mn}\p{Cf}]/gu, "")];
  return shown.reduce((sum, it) => sum + eastAsianWidth(it.codePointAt(0) ?? 0), 0);
}

/** Aligned columns of plain text, with no borders and no colour. */
export function textTable<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string {
  const padded = columns.map(({ title, text, align }) => {
    const cells = [title, ...rows.map((row) => oneLine(text(row)))];
    const width = cells.reduce((most, cell) => Math.max(most, widthOf(cell)), 0);
    return cells.map((cell) => {
      const gap = " ".repeat(width - widthOf(cell));
      return align === "right" ? gap + cell : cell + gap;
    });
  });
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    padded
      .map((cells) => cells[line])
      .join("  ")
      .trimEnd(),
  ).join("\n");
}
