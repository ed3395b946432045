export interface Table {
  head: string[];
  /** How many columns on the left name a row. The rest are figures. */
  labels: number;
  rows: string[][];
  /** The last row sums up the others. */
  hasTotal?: boolean;
  /** For a page: how strongly to colour each entry, from 0 to 1. */
  shades?: (number | null)[][];
}

/** A part of a report, as plain text that each format escapes in its own way. */
export interface Section {
  id: string;
  title: string;
  caption?: string;
  table?: Table;
  items?: string[];
}

/** Splits a wide table into tables of at most `figures` figure columns. */
export function inParts(table: Table, figures: number): Table[] {
  const { head, labels, rows } = table;
  const count = Math.max(1, Math.ceil((head.length - labels) / figures));
  const width = Math.ceil((head.length - labels) / count);
  return Array.from({ length: count }, (_, part) => {
    const from = labels + part * width;
    const cut = (row: string[]): string[] => [
      ...row.slice(0, labels),
      ...row.slice(from, from + width),
    ];
    return { ...table, head: cut(head), rows: rows.map(cut) };
  });
}
