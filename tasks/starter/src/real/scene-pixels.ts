import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { sourcePath, splitRows } from "@mlproctor/data";
import type { PrepareContext } from "@mlproctor/sdk";
import { UserError } from "@mlproctor/sdk/errors";
import type { Example } from "../write-split.ts";
import { setting } from "./setting.ts";
import { sourceNamed } from "./source-lines.ts";
import { writeExamples } from "./write-examples.ts";

const COLUMN_MAJOR_BYTES = /'descr': '\|u1', 'fortran_order': True, 'shape': \((\d+), (\d+)\)/;

/** One scene and a map of its classes, where 0 is unlabelled. Whole square tiles are held out. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const name = sourceNamed(context, /_gt\.npy$/);
  const bytes = await readFile(sourcePath(context, name));
  const start = bytes.indexOf("\n", 10) + 1;
  const shape = COLUMN_MAJOR_BYTES.exec(bytes.toString("latin1", 0, start));
  const height = Number(shape?.[1]);
  if (bytes.length - start !== height * Number(shape?.[2])) {
    throw new UserError(`${name} is not a two-dimensional, column-major NumPy array of bytes.`);
  }

  const side = setting(context, "tileSide");
  const tiles = new Map<string, Example[]>();
  for (const [index, label] of bytes.subarray(start).entries()) {
    const features = [index % height, Math.floor(index / height)];
    const key = features.map((it) => Math.floor(it / side)).join();
    const tile = tiles.get(key) ?? [];
    if (label > 0) tile.push({ features, targets: [label] });
    tiles.set(key, tile);
  }
  const testShare = setting(context, "testShare");
  const { train, test } = splitRows([...tiles.values()], { kind: "random", testShare, seed: 1 });
  await writeExamples(context, {
    columns: ["row", "column"],
    train: train.flat(),
    test: test.flat(),
  });
  const scene = sourcePath(context, sourceNamed(context, /(?<!_gt)\.npy$/));
  await copyFile(scene, join(context.publicDir, "scene.npy"));
}
