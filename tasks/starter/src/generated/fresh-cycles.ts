import type { PrepareContext } from "@mlproctor/sdk";
import { type Example, writeSplit } from "../write-split.ts";
import { drawsFor, times } from "./draws.ts";
import { rounded } from "./rounded.ts";

const READINGS = 60;
const HORIZON = 6;
const NOISE = 0.4;
const GLITCH = 5;

/** Stretches of series that share three periods, read by a meter that sometimes glitches. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const draws = drawsFor(context);
  const periods = [draws.uniform(4, 7), draws.uniform(9, 15), draws.uniform(20, 36)];
  const glitchShare = draws.uniform(0.04, 0.07);
  const example = (): Example => {
    const level = draws.normal(2);
    const waves = periods.map((period) => ({
      rate: (2 * Math.PI) / period,
      height: draws.uniform(0.5, 2),
      phase: draws.angle(),
    }));
    const valueAt = (step: number): number =>
      waves.reduce(
        (sum, { rate, height, phase }) => sum + height * Math.sin(rate * step + phase),
        level + draws.normal(NOISE),
      );
    const glitch = (): number => (draws.chance(glitchShare) ? draws.normal(GLITCH) : 0);
    return {
      features: times(READINGS, (step) => rounded(valueAt(step) + glitch())),
      targets: [rounded(valueAt(READINGS - 1 + HORIZON))],
    };
  };
  await writeSplit(context, {
    columns: times(READINGS, (step) => `t${step}`),
    train: times(3000, example),
    test: times(3000, example),
  });
}
