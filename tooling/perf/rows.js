/** @typedef {{ work: string, ours: string, beside: string, ratio: string, target: string, met: string }} Row */
/** @typedef {(bench: import("./workbench.js").Workbench, rounds: number) => Promise<Row[]>} Case */

/** @type {(values: number[]) => number} */
export const median = (values) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/**
 * Each side's results. The sides take turns, so that a change in the machine's load falls on all.
 * @type {<Result>(rounds: number, sides: (() => Promise<Result>)[]) => Promise<Result[][]>}
 */
export async function inTurns(rounds, sides) {
  const results = sides.map(() => /** @type {Awaited<ReturnType<(typeof sides)[0]>>[]} */ ([]));
  for (let round = 0; round < rounds; round += 1) {
    for (const [at, side] of sides.entries()) results[at]?.push(await side());
  }
  return results;
}

/** @type {(results: { seconds: number }[] | undefined) => number} */
export const secondsOf = (results = []) => median(results.map(({ seconds }) => seconds));

/** @type {(value: number) => string} */
const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en-US");

/**
 * Sets our figure against another. The target bounds ours divided by theirs.
 * @type {(work: string, unit: string, ours: number, beside: [name: string, value: number], target?: { atMost: number } | { atLeast: number }) => Row}
 */
export function row(work, unit, ours, [name, value], target) {
  const ratio = ours / value;
  const [bound, met] = !target
    ? ["-", undefined]
    : "atMost" in target
      ? [`≤ ${target.atMost}`, ratio <= target.atMost]
      : [`≥ ${target.atLeast}`, ratio >= target.atLeast];
  return {
    work,
    ours: `${figure(ours)} ${unit}`,
    beside: `${name} ${figure(value)} ${unit}`,
    ratio: figure(ratio),
    target: bound,
    met: met === undefined ? "-" : met ? "yes" : "NO",
  };
}
