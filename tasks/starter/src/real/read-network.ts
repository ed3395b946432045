import { createHash } from "node:crypto";
import { orderByContent } from "@mlproctor/data";
import type { PrepareContext } from "@mlproctor/sdk";
import { UserError } from "@mlproctor/sdk/errors";
import { sourceLines, sourceNamed } from "./source-lines.ts";

/** Two nodes, the lower first. */
export type Edge = [number, number];

export interface Network {
  /** The new number of each node, in the source's order, which may follow labels or degrees. */
  numbers: number[];
  /** Sorted, with no loops or repeats. */
  edges: Edge[];
  /** Orders items in a way that cannot be retraced without the whole network. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

export const sortedEdges = (edges: readonly Edge[]): Edge[] =>
  edges.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

/** Reads the task's Pajek `.net` file as an undirected graph, and numbers its nodes anew. */
export async function readNetwork(context: PrepareContext): Promise<Network> {
  const name = sourceNamed(context, /\.net$/);
  const lines = await sourceLines(context, name);
  const whole = lines.map(({ text }) => text).join("\n");
  const size = Number(/^\*vertices\s+(\d{1,6})\b/im.exec(whole)?.[1]);
  const heading = lines.findIndex(({ text }) => /^\*edges/i.test(text));
  if (!size || heading < 0) throw new UserError(`${name} needs *Vertices and *Edges sections.`);

  const salt = createHash("sha256").update(whole).digest("hex");
  const shuffle = <Item>(items: readonly Item[]): Item[] =>
    orderByContent(items, (item) => salt + JSON.stringify(item));
  const numbers = shuffle([...Array(size).keys()]);
  const edges = new Map<string, Edge>();
  for (const { text, lacks } of lines.slice(heading + 1)) {
    const ends = text.trim().split(/\s+/, 2);
    const [a, b] = ends.map((node) => numbers[Number(node) - 1]);
    if (a === undefined || b === undefined) throw lacks(`two nodes between 1 and ${size}`);
    const edge: Edge = a < b ? [a, b] : [b, a];
    if (a !== b) edges.set(edge.join(), edge);
  }
  return { numbers, edges: sortedEdges([...edges.values()]), shuffle };
}
