import { join } from "node:path";
import { writeTable } from "@mlproctor/data";
import type { PrepareContext } from "@mlproctor/sdk";
import { UserError } from "@mlproctor/sdk/errors";
import { readNetwork } from "./read-network.ts";
import { setting } from "./setting.ts";
import { sourceLines, sourceNamed } from "./source-lines.ts";
import { writeRandomSplit } from "./write-examples.ts";

const HEADER_LINES = 3;

/**
 * A network and an Orange table of its nodes, whose last column is the label. Nodes of a class
 * under `settings.smallestClass` stay in the graph, unlabelled.
 */
export default async function prepare(context: PrepareContext): Promise<void> {
  const { numbers, edges } = await readNetwork(context);
  const name = sourceNamed(context, /\.tab$/);
  const lines = await sourceLines(context, name, HEADER_LINES);
  if (lines.length !== numbers.length) {
    throw new UserError(`${name} has ${lines.length} rows for ${numbers.length} nodes.`);
  }
  const labels = lines.map(({ text }) => text.slice(text.lastIndexOf("\t") + 1));
  const smallest = setting(context, "smallestClass");
  const examples = numbers.flatMap((node, row) => {
    const label = labels[row];
    const isCommon = labels.filter((other) => other === label).length >= smallest;
    return label && isCommon ? [{ features: [node], targets: [label] }] : [];
  });
  await writeRandomSplit(context, ["node"], examples);
  await writeTable(join(context.publicDir, "edges.csv"), ["a", "b"], edges);
}
