import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ANSWERS_FILE, encodeNpy, orderByContent, writeTable } from "@mlproctor/data";
import { type PrepareContext, profileSetting, UserError } from "@mlproctor/sdk";

const SIDE = 32;
const PLANE = SIDE * SIDE;
/** A label, then the red, green and blue planes. */
const RECORD_BYTES = 1 + 3 * PLANE;
const CLASSES = 10;

async function recordsOf(name: string, path: string): Promise<Buffer[]> {
  const bytes = await readFile(path);
  const records = Array.from({ length: Math.floor(bytes.length / RECORD_BYTES) }, (_, index) =>
    bytes.subarray(index * RECORD_BYTES, (index + 1) * RECORD_BYTES),
  );
  const isWhole = records.length > 0 && bytes.length % RECORD_BYTES === 0;
  if (isWhole && records.every((record) => record.readUInt8() < CLASSES)) return records;
  throw new UserError(`${name} is not a whole batch of CIFAR-10's binary version.`);
}

async function part(context: PrepareContext, name: "train" | "test"): Promise<Buffer[]> {
  const batches = [...context.sources].filter(
    ([file]) => file.startsWith("test") === (name === "test"),
  );
  const records = (await Promise.all(batches.map(([file, path]) => recordsOf(file, path)))).flat();
  const ordered = orderByContent(records, (record) => record.subarray(1));
  return ordered.slice(0, profileSetting(context, name, Infinity));
}

function imagesOf(records: readonly Buffer[]): Buffer {
  const pixels = new Uint8Array(records.length * 3 * PLANE);
  for (const [index, record] of records.entries())
    pixels.set(record.subarray(1), index * 3 * PLANE);
  return encodeNpy(pixels, [records.length, 3, SIDE, SIDE]);
}

const labelsOf = (records: readonly Buffer[]): number[][] =>
  records.map((record, id) => [id, record.readUInt8()]);

export default async function prepare(context: PrepareContext): Promise<void> {
  const { publicDir, hiddenDir } = context;
  const [train, test] = [await part(context, "train"), await part(context, "test")];
  await writeFile(join(publicDir, "train_images.npy"), imagesOf(train));
  await writeFile(join(publicDir, "test_images.npy"), imagesOf(test));
  await writeTable(join(publicDir, "train.csv"), ["id", "label"], labelsOf(train));
  await writeTable(join(hiddenDir, ANSWERS_FILE), ["id", "label"], labelsOf(test));
}
