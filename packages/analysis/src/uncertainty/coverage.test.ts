import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { beforeEach, expect, test } from "vitest";
import { compare } from "../scoring.ts";
import { mean } from "../statistics.ts";
import { meanOverTasks, rateOverTasks } from "./bootstrap.ts";
import { meanOf, rateOf, ratioOf } from "./intervals.ts";
import { pairedMeans, pairedRates } from "./paired-tests.ts";

let generator = xoroshiro128plus(0);
beforeEach(() => {
  generator = xoroshiro128plus(7);
  generator.jump();
});
const random = () => uniformFloat64(generator);
const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const flips = (count, p) => times(count, () => Number(random() < p));
const covers = ({ interval: [low, high] }, truth) => low <= truth && truth <= high;

/** How often something holds. With MLPROCTOR_SIMULATIONS=10 there are ten times the trials, and it is printed. */
function frequency(trials, holds) {
  const scale = Number(process.env.MLPROCTOR_SIMULATIONS ?? 1);
  const share = mean(times(trials * scale, () => Number(holds())));
  if (scale > 1) console.log(`${expect.getState().currentTestName}: ${share.toFixed(3)}`);
  return share;
}

function expectCoverage(share, highest = 0.99) {
  expect(share).toBeGreaterThan(0.925);
  expect(share).toBeLessThanOrEqual(highest);
}

test("Wilson's interval covers a cell's rate", () => {
  expectCoverage(
    frequency(5000, () => {
      const p = random();
      return covers(rateOf(flips(8, p)), p);
    }),
    0.97,
  );
});

test.each([
  [
    "13 tasks of 8 seeds, some never won",
    [0.6, 0.25, 0.9, 1, 1, 0, 0, 0.9, 0, 0, 0, 0.25, 0],
    8,
    0.995,
  ],
  ["13 hard tasks of 8 seeds", times(13, (task) => (task < 3 ? 0.15 : 0)), 8, 0.995],
  ["3 tasks of 3 seeds", [0.2, 0.5, 0.7], 3, 1],
  ["30 tasks of 2 seeds", times(30, (task) => task / 30), 2, 0.99],
  ["30 tasks of 1 seed", times(30, (task) => task / 30), 1, 1],
])("the bootstrap covers a success rate over %s", (_, rates, seeds, highest) => {
  const trial = () => covers(rateOverTasks(rates.map((p) => flips(seeds, p))), mean(rates));
  expectCoverage(frequency(400, trial), highest);
});

test.each([
  ["13 tasks of 8 seeds", times(13, () => 8), 0.98],
  ["3 tasks of 3 seeds", [3, 3, 3], 0.99],
  ["tasks of 1 to 8 seeds", [1, 2, 3, 5, 8, 8], 1],
])("the bootstrap covers a mean over %s", (_, seeds, highest) => {
  const strata = () =>
    seeds.map((count, task) => times(count, () => task + (1 + (task % 3)) * normal()));
  const truth = (seeds.length - 1) / 2;
  expectCoverage(
    frequency(400, () => covers(meanOverTasks(strata()), truth)),
    highest,
  );
});

test("the interval of the cost per success covers it", () => {
  const trial = () =>
    covers(ratioOf(meanOf(times(40, () => 2 + 0.5 * normal())), rateOf(flips(40, 0.4))), 5);
  expectCoverage(frequency(2000, trial));
});

const differences = (pairs, a, b) => times(pairs, () => flips(1, a)[0] - flips(1, b)[0]);

test("a paired test finds a gap between equal agents at most 1 time in 20", () => {
  expect(frequency(3000, () => pairedRates(differences(104, 0.3, 0.3)).p < 0.05)).toBeLessThan(
    0.05,
  );
  expect(frequency(3000, () => pairedMeans(times(10, normal)).p < 0.05)).toBeCloseTo(0.05, 1.6);
});

test("a paired interval covers the gap", () => {
  expectCoverage(
    frequency(3000, () => covers(pairedRates(differences(104, 0.4, 0.25)).difference, 0.15)),
  );
});

test("the seeds that a comparison asks for show its gap about 4 times in 5", () => {
  const seen = [...times(30, () => 1), ...times(15, () => -1), ...times(55, () => 0)];
  const { pairsNeeded } = pairedRates(seen);
  const power = frequency(1000, () => pairedRates(differences(pairsNeeded, 0.4, 0.25)).p < 0.05);
  expect(power).toBeGreaterThan(0.75);
  expect(power).toBeLessThan(0.88);
});

test("an untouched starter that succeeds 4 times in 10 by noise is a clear success about 1 time in 20", () => {
  // In the paper, CLRS's starter beats its own mean by 10% in 42.9% of runs.
  const score = () => 1 + 0.56 * normal();
  const trial = () =>
    compare(
      { score: score(), metric: { direction: "higher" }, outcome: "scored" },
      { scores: times(5, score) },
    );
  expect(frequency(10_000, () => trial().success)).toBeCloseTo(0.429, 1);
  expect(frequency(10_000, () => trial().clearSuccess)).toBeLessThan(0.056);
});
