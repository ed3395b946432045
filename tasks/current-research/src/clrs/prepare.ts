import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { encodeNpy, type NumericArray, seededRandom } from "@mlproctor/data";
import { type PrepareContext, profileSetting } from "@mlproctor/sdk";
import { floydWarshall, type PathState, randomGraph } from "./floyd-warshall.ts";

const TRAIN_NODES = [4, 7, 11, 13, 16];
const TRAIN_DENSITIES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const TEST_DENSITY = 0.5;

interface GraphSet {
  name: string;
  graphs: number;
  nodes: number;
  /** Only training graphs vary in density and come with hints. */
  forTraining?: boolean;
}

function joined(target: NumericArray, tables: readonly NumericArray[]): NumericArray {
  for (const [index, table] of tables.entries()) target.set(table, index * table.length);
  return target;
}

async function writeSet(
  dir: string,
  { name, graphs, nodes, forTraining }: GraphSet,
): Promise<void> {
  const random = seededRandom(`clrs ${name}`);
  const weights = Array.from({ length: graphs }, (_, index) => {
    const density = forTraining && TRAIN_DENSITIES[index % TRAIN_DENSITIES.length];
    return randomGraph(nodes, density || TEST_DENSITY, random);
  });
  const traces = weights.map((graph) => floydWarshall(graph, nodes));
  const write = (file: string, tables: NumericArray[], outer: number[]): Promise<void> => {
    const type = tables[0] instanceof Uint8Array ? Uint8Array : Float32Array;
    const values = joined(new type(tables.length * nodes * nodes), tables);
    return writeFile(join(dir, name, `${file}.npy`), encodeNpy(values, [...outer, nodes, nodes]));
  };
  const pick = (field: keyof PathState, from: number, to?: number): NumericArray[] =>
    traces.flatMap((states) => states.slice(from, to).map((state) => state[field]));

  await mkdir(join(dir, name));
  await write("weights", weights, [graphs]);
  await write("pointers", pick("pointers", nodes), [graphs]);
  if (!forTraining) return;
  for (const field of ["distances", "reached", "pointers"] as const) {
    await write(`hint_${field}`, pick(field, 1), [graphs, nodes]);
  }
}

export default async function prepare(context: PrepareContext): Promise<void> {
  const graphs = profileSetting(context, "trainGraphs");
  const shown: GraphSet[] = [
    ...TRAIN_NODES.map((nodes) => ({ name: `train_${nodes}`, graphs, nodes, forTraining: true })),
    { name: "valid_16", graphs: 64, nodes: 16 },
    { name: "valid_32", graphs: 16, nodes: 32 },
  ];
  for (const set of shown) await writeSet(context.publicDir, set);
  await writeSet(context.hiddenDir, {
    name: "test",
    graphs: profileSetting(context, "testGraphs"),
    nodes: profileSetting(context, "testNodes"),
  });
}
