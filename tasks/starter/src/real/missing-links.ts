import { join } from "node:path";
import { writeTable } from "@mlproctor/data";
import type { PrepareContext } from "@mlproctor/sdk";
import { type Edge, readNetwork, sortedEdges } from "./read-network.ts";
import { setting } from "./setting.ts";
import { writeRandomSplit } from "./write-examples.ts";

/** Takes `settings.hiddenShare` of a network's edges out, and mixes them with as many pairs that have none. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const { numbers, edges, shuffle } = await readNetwork(context);
  const count = Math.floor(edges.length * setting(context, "hiddenShare"));
  const shuffled = shuffle(edges);
  const linked = new Set(edges.map(String));
  const unlinked = numbers
    .flatMap((a) => numbers.filter((b) => a < b).map((b): Edge => [a, b]))
    .filter((pair) => !linked.has(String(pair)));
  const labelled = (pairs: Edge[], label: number) =>
    pairs.slice(0, count).map((features) => ({ features, targets: [label] }));

  const examples = [...labelled(shuffled, 1), ...labelled(shuffle(unlinked), 0)];
  await writeRandomSplit(context, ["a", "b"], examples);
  const shown = sortedEdges(shuffled.slice(count));
  await writeTable(join(context.publicDir, "edges.csv"), ["a", "b"], shown);
}
