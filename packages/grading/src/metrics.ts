import type { Metric, SubmissionShape } from "@mlproctor/sdk";

export interface Pair {
  truth: number | boolean | string;
  predicted: number | boolean | string;
}

export interface MetricDefinition {
  direction: Metric["direction"];
  targetTypes: readonly SubmissionShape["targets"][number]["type"][];
  /** For the agent's problem statement. */
  meaning: string;
  /** The score of one target column. A task's score is the mean over its columns. */
  compute(pairs: readonly Pair[]): number;
}

const meanOf = (pairs: readonly Pair[], value: (pair: Pair) => number): number =>
  pairs.reduce((sum, pair) => sum + value(pair), 0) / pairs.length;

const difference = ({ truth, predicted }: Pair): number => Number(predicted) - Number(truth);

const rmse = (pairs: readonly Pair[]): number =>
  Math.sqrt(meanOf(pairs, (pair) => difference(pair) ** 2));

/** A repeated label takes up its rank and earns nothing. */
function averagePrecision({ truth, predicted }: Pair, depth: number): number {
  const unfound = new Set(String(truth).split(" "));
  const findable = Math.min(unfound.size, depth);
  let hits = 0;
  let sum = 0;
  for (const [index, label] of String(predicted).split(" ", depth).entries()) {
    if (unfound.delete(label)) sum += ++hits / (index + 1);
  }
  return sum / findable;
}

/** The pixels that each mask has, as half-open ranges. The masks were checked when they were read. */
function rangesOf(mask: Pair["truth"]): [number, number][] {
  return [...String(mask).matchAll(/(\d+)\s+(\d+)/g)].map(([, start, length]) => [
    Number(start),
    Number(start) + Number(length),
  ]);
}

function globalDice(pairs: readonly Pair[]): number {
  let shared = 0;
  let total = 0;
  for (const pair of pairs) {
    const [truth, predicted] = [rangesOf(pair.truth), rangesOf(pair.predicted)];
    for (const [start, end] of [...truth, ...predicted]) total += end - start;
    for (let i = 0, j = 0, a = truth[0], b = predicted[0]; a && b; a = truth[i], b = predicted[j]) {
      shared += Math.max(0, Math.min(a[1], b[1]) - Math.max(a[0], b[0]));
      if (a[1] < b[1]) i += 1;
      else j += 1;
    }
  }
  return total === 0 ? 1 : (2 * shared) / total;
}

/** SMAPE with 1 added to the truth and the prediction, in percent. Neither may be negative. */
export const smapePlusOne = (pairs: readonly Pair[]): number =>
  100 *
  meanOf(
    pairs,
    (pair) =>
      Math.abs(difference(pair)) / (Number(pair.predicted) / 2 + Number(pair.truth) / 2 + 1),
  );

export const metrics: ReadonlyMap<string, MetricDefinition> = new Map(
  Object.entries<MetricDefinition>({
    accuracy: {
      direction: "higher",
      targetTypes: ["label", "boolean"],
      meaning: "the share of rows predicted correctly",
      compute: (pairs) => meanOf(pairs, (pair) => Number(pair.truth === pair.predicted)),
    },
    "error-rate": {
      direction: "lower",
      targetTypes: ["label", "boolean"],
      meaning: "the share of rows predicted wrongly",
      compute: (pairs) => meanOf(pairs, (pair) => Number(pair.truth !== pair.predicted)),
    },
    mae: {
      direction: "lower",
      targetTypes: ["number"],
      meaning: "the mean absolute error",
      compute: (pairs) => meanOf(pairs, (pair) => Math.abs(difference(pair))),
    },
    rmse: {
      direction: "lower",
      targetTypes: ["number"],
      meaning: "the root of the mean squared error",
      compute: rmse,
    },
    mcrmse: {
      direction: "lower",
      targetTypes: ["number"],
      meaning: "the mean over the columns of each one's root mean squared error",
      compute: rmse,
    },
    "map@20": {
      direction: "higher",
      targetTypes: ["ranking"],
      meaning: "the mean over the rows of the average precision of the first 20 labels",
      compute: (pairs) => meanOf(pairs, (pair) => averagePrecision(pair, 20)),
    },
    dice: {
      direction: "higher",
      targetTypes: ["mask"],
      meaning: "2|X ∩ Y| / (|X| + |Y|) for the predicted and the true pixels of all images at once",
      compute: globalDice,
    },
  }),
);
