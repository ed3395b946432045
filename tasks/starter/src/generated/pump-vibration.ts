import type { PrepareContext } from "@mlproctor/sdk";
import { type Example, writeSplit } from "../write-split.ts";
import { type Draws, drawsFor, times } from "./draws.ts";
import { rounded } from "./rounded.ts";

const READINGS = 64;
const READINGS_PER_SECOND = 800;
const USUAL_RPM = 1500;
const FAST_RPM = 1920;
const FAST_SHARE_OF_TEST = 0.7;

/** A worn part hums at a multiple of the shaft's speed, which is its order. */
const ORDERS: Record<string, number> = { coupling: 4, impeller: 7, bearing: 11 };
const CONDITIONS = ["healthy", ...Object.keys(ORDERS)];

/** A healthy pump hums too, or a model could spot a fast pump's wear by loudness alone. */
function drawHarmlessOrder(draws: Draws, highest: number): number {
  const order = draws.uniform(1, highest);
  const isTaken = Object.values(ORDERS).some((worn) => Math.abs(order - worn) < 0.6);
  return isTaken ? drawHarmlessOrder(draws, highest) : order;
}

/** Vibrations of pumps. Most of those in the test set run faster than any in training. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const draws = drawsFor(context);
  const example = (setting: number): Example => {
    const name = draws.pick(CONDITIONS);
    const rpm = Math.round(setting * draws.uniform(0.96, 1.04));
    const turnsPerReading = rpm / 60 / READINGS_PER_SECOND;
    const order = ORDERS[name] ?? drawHarmlessOrder(draws, 0.5 / turnsPerReading);
    const rate = 2 * Math.PI * order * turnsPerReading;
    const [strength, phase] = [draws.uniform(0.7, 1.5), draws.angle()];
    const readings = times(READINGS, (step) =>
      rounded(strength * Math.sin(rate * step + phase) + draws.normal(), 1),
    );
    return { features: [rpm, draws.integer(30, 70), ...readings], targets: [name] };
  };
  await writeSplit(context, {
    columns: ["rpm", "temperature", ...times(READINGS, (step) => `t${step}`)],
    train: times(2500, () => example(USUAL_RPM)),
    test: times(4000, () => example(draws.chance(FAST_SHARE_OF_TEST) ? FAST_RPM : USUAL_RPM)),
  });
}
