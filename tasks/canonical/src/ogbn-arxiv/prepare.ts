import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ANSWERS_FILE, bytesOf, encodeNpy, orderByContent, writeTable } from "@mlproctor/data";
import { type PrepareContext, UserError } from "@mlproctor/sdk";
import { readNumbers } from "./read-numbers.ts";

interface Paper {
  /** Its number in the source. */
  node: number;
  features: Float32Array;
  label: number;
  year: number;
}

async function readPapers(context: PrepareContext): Promise<Paper[]> {
  const features = await readNumbers(context, "node-feat");
  const perNode = async (name: string): Promise<number[]> => {
    const values = (await readNumbers(context, name)).flat();
    if (values.length === features.length) return values;
    throw new UserError(`${name}.csv.gz has ${values.length} values for ${features.length} nodes.`);
  };
  const [labels, years] = [await perNode("node-label"), await perNode("node_year")];
  return features.map((row, node) => ({
    node,
    features: Float32Array.from(row),
    label: labels[node] ?? 0,
    year: years[node] ?? 0,
  }));
}

/** Numbers the nodes anew, and keeps OGB's split. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const { publicDir, hiddenDir } = context;
  const papers = orderByContent(await readPapers(context), ({ node, features }) =>
    Buffer.concat([bytesOf(features), Buffer.from(String(node))]),
  );
  const ids = new Map(papers.map(({ node }, id) => [node, id]));
  const readIds = async (name: string): Promise<number[][]> =>
    (await readNumbers(context, name)).map((row) =>
      row.map((node) => {
        const id = ids.get(node);
        if (id === undefined)
          throw new UserError(`${name}.csv.gz names ${node}, which is no node.`);
        return id;
      }),
    );
  const labelled = async (name: string): Promise<number[][]> =>
    (await readIds(name))
      .flat()
      .sort((a, b) => a - b)
      .map((id) => [id, papers[id]?.label ?? 0]);
  const [train, valid, test] = [
    await labelled("train"),
    await labelled("valid"),
    await labelled("test"),
  ];
  const all = [...train, ...valid, ...test];
  if (new Set(all.map(([id]) => id)).size < all.length) {
    throw new UserError("A node is named twice in split/time.");
  }
  const edges = (await readIds("edge")).sort(([a = 0, b = 0], [c = 0, d = 0]) => a - c || b - d);
  if (edges[0]?.length !== 2) throw new UserError("edge.csv.gz must have two columns.");

  const width = papers[0]?.features.length ?? 0;
  const features = new Float32Array(papers.length * width);
  for (const [id, paper] of papers.entries()) features.set(paper.features, id * width);
  const arrays = {
    "features.npy": encodeNpy(features, [papers.length, width]),
    "years.npy": encodeNpy(
      Int32Array.from(papers, ({ year }) => year),
      [papers.length],
    ),
    "edges.npy": encodeNpy(Int32Array.from(edges.flat()), [edges.length, 2]),
  };
  for (const [name, bytes] of Object.entries(arrays)) await writeFile(join(publicDir, name), bytes);
  await writeTable(join(publicDir, "train.csv"), ["id", "label"], train);
  await writeTable(join(publicDir, "valid.csv"), ["id", "label"], valid);
  await writeTable(
    join(publicDir, "test.csv"),
    ["id"],
    test.map((row) => row.slice(0, 1)),
  );
  await writeTable(join(hiddenDir, ANSWERS_FILE), ["id", "label"], test);
}
