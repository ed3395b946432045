import { parse } from "csv-parse/sync";

const MAX_BLANK_ROWS = 20_000;

export interface TableRow {
  /** The line of the file on which the row ends, from 1. */
  line: number;
  cells: string[];
}

export interface Reading {
  text: string;
  delimiter: string;
  skipLines: number;
}

/** Takes a row, and says whether more are wanted. */
type TakeRow = (row: TableRow) => boolean;

class Enough extends Error {}

export function eachCsvRow({ text, delimiter, skipLines }: Reading, take: TakeRow): void {
  try {
    parse(text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      from_line: skipLines + 1,
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record: (cells: string[], { lines }) => {
        // The parser's own limit would count blank rows too.
        if (!take({ line: lines, cells })) throw new Enough();
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof Enough)) throw error;
  }
}

/** The same for text with no quote in it, several times as fast. */
export function eachPlainRow({ text, delimiter, skipLines }: Reading, take: TakeRow): void {
  const lines = /([^\r\n]*)(?:\r\n|\n|\r|$)/y;
  for (let line = 1; lines.lastIndex < text.length; line += 1) {
    const content = lines.exec(text)?.[1];
    if (!content || line <= skipLines) continue;
    const cells = content.split(delimiter).map((cell) => cell.trim());
    if ((cells.length > 1 || cells[0]) && !take({ line, cells })) return;
  }
}

/** The first `limit` rows that are not blank. */
export function parseRows(reading: Reading, limit = Infinity): TableRow[] {
  const rows: TableRow[] = [];
  let blanks = 0;
  (reading.text.includes('"') ? eachCsvRow : eachPlainRow)(reading, (row) => {
    if (row.cells.some((cell) => cell.trim())) rows.push(row);
    else if (++blanks > MAX_BLANK_ROWS)
      throw new Error(`it has over ${MAX_BLANK_ROWS} rows of empty cells`);
    return rows.length < limit;
  });
  return rows;
}
