import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { sourcePath } from "@mlproctor/data";
import { messageOf, type PrepareContext, UserError } from "@mlproctor/sdk";

const MAX_UNPACKED_BYTES = 2 ** 30;

function* linesOf(bytes: Buffer): Generator<string> {
  for (let start = 0; start < bytes.length; ) {
    const found = bytes.indexOf("\n", start);
    const end = found < 0 ? bytes.length : found;
    yield bytes.toString("latin1", start, end).trim();
    start = end + 1;
  }
}

/** The rows of one of OGB's files: gzipped numbers with commas, no header and no quotes. */
export async function readNumbers(context: PrepareContext, name: string): Promise<number[][]> {
  const file = `${name}.csv.gz`;
  try {
    const packed = await readFile(sourcePath(context, file));
    const rows: number[][] = [];
    for (const line of linesOf(gunzipSync(packed, { maxOutputLength: MAX_UNPACKED_BYTES }))) {
      const row = line.split(",").map((cell) => (cell ? Number(cell) : Number.NaN));
      const width = rows[0]?.length ?? row.length;
      if (row.length !== width || !row.every(Number.isFinite)) {
        throw new Error(`line ${rows.length + 1} does not have ${width} numbers`);
      }
      rows.push(row);
    }
    if (rows.length === 0) throw new Error("it is empty");
    return rows;
  } catch (error) {
    throw new UserError(`${file}: ${messageOf(error)}.`);
  }
}
