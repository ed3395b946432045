import { writeFile } from "node:fs/promises";
import { stringify } from "csv-stringify/sync";

type Rows = readonly (readonly (string | number)[])[];

export const tableText = (columns: readonly string[], rows: Rows): string =>
  stringify([columns, ...rows]);

export const writeTable = (path: string, columns: readonly string[], rows: Rows): Promise<void> =>
  writeFile(path, tableText(columns, rows));
