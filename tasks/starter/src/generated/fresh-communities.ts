import { join } from "node:path";
import { writeTable } from "@mlproctor/data";
import type { PrepareContext } from "@mlproctor/sdk";
import { writeSplit } from "../write-split.ts";
import { type Draws, drawsFor, times } from "./draws.ts";
import { rounded } from "./rounded.ts";

const COMMUNITIES = 5;
const FEATURES = 12;
const NODES = 7000;
const LABELLED = 3000;
const EDGES = 21_000;

interface Community {
  label: number;
  /** The mean of its nodes' features. */
  centre: number[];
  /** The share of the links that it starts which stay inside it. */
  loyalty: number;
  /** The community that gets many of the others. */
  partner: number;
}

function drawCommunity(draws: Draws, label: number): Community {
  return {
    label,
    centre: times(FEATURES, () => draws.sign() * draws.uniform(0.15, 0.35)),
    loyalty: draws.uniform(0.45, 0.6),
    partner: (label + draws.integer(1, COMMUNITIES - 1)) % COMMUNITIES,
  };
}

/** Each link once, in the order of the ids, which hides the node that started it. */
function drawEdges(draws: Draws, nodes: readonly Community[]): [number, number][] {
  const ids = [...nodes.keys()];
  const members = times(COMMUNITIES, (label) => ids.filter((id) => nodes[id]?.label === label));
  const starters = [...nodes.entries()];
  const keys = new Set<number>();
  while (keys.size < EDGES) {
    const [from, { label, loyalty, partner }] = draws.pick(starters);
    const outside = draws.chance(0.5) ? members[partner] : ids;
    const to = draws.pick((draws.chance(loyalty) ? members[label] : outside) ?? []);
    if (from !== to) keys.add(Math.min(from, to) * NODES + Math.max(from, to));
  }
  return [...keys].sort((a, b) => a - b).map((key) => [Math.floor(key / NODES), key % NODES]);
}

/** A network whose links tell more about a node's community than its features do. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const draws = drawsFor(context);
  const communities = times(COMMUNITIES, (label) => drawCommunity(draws, label));
  const nodes = times(NODES, () => draws.pick(communities));
  const examples = nodes.map(({ label, centre }) => ({
    features: centre.map((mean) => rounded(mean + draws.normal())),
    targets: [label],
  }));
  await writeSplit(context, {
    columns: times(FEATURES, (at) => `x${at}`),
    train: examples.slice(0, LABELLED),
    test: examples.slice(LABELLED),
  });
  const edges = drawEdges(draws, nodes);
  await writeTable(join(context.publicDir, "edges.csv"), ["source", "target"], edges);
}
