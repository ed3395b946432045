import type { PrepareContext } from "@mlproctor/sdk";
import { type Example, writeSplit } from "../write-split.ts";
import { type Draws, drawsFor, times } from "./draws.ts";
import { rounded } from "./rounded.ts";

const FEATURES = 16;
const RELEVANT = 7;
const PRODUCTS = 3;
const NOISE = 0.5;

type Term = (row: readonly number[]) => number;

/** A wave, a bend or a soft step in one feature. */
function drawCurve(draws: Draws, feature: number): Term {
  const weight = draws.sign() * draws.uniform(0.7, 1.3);
  const [centre, rate] = [draws.uniform(-0.5, 0.5), draws.uniform(2, 4)];
  const shape = draws.pick([Math.sin, Math.tanh, (x: number): number => Math.abs(x) / 2]);
  return (row) => weight * shape(rate * ((row[feature] ?? 0) - centre));
}

function drawProduct(draws: Draws, relevant: readonly number[]): Term {
  const [first = 0, second = 0] = draws.shuffled(relevant);
  const weight = draws.sign() * draws.uniform(1, 2);
  return (row) => weight * (row[first] ?? 0) * (row[second] ?? 0);
}

/** A table whose target is a sum of curves and products of a few of its columns. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const draws = drawsFor(context);
  const relevant = draws.shuffled(times(FEATURES, (at) => at)).slice(0, RELEVANT);
  const terms = [
    ...relevant.map((feature) => drawCurve(draws, feature)),
    ...times(PRODUCTS, () => drawProduct(draws, relevant)),
  ];
  const example = (): Example => {
    const features = times(FEATURES, () => rounded(draws.uniform(-1, 1)));
    const target = terms.reduce((sum, term) => sum + term(features), draws.normal(NOISE));
    return { features, targets: [rounded(target)] };
  };
  await writeSplit(context, {
    columns: times(FEATURES, (at) => `x${at}`),
    train: times(3000, example),
    test: times(3000, example),
  });
}
