import type { PrepareContext } from "@mlproctor/sdk";
import { type Example, writeSplit } from "../write-split.ts";
import { type Draws, drawsFor, times } from "./draws.ts";
import { rounded } from "./rounded.ts";

interface Member {
  facts: Record<string, number> & { staff_calls: number };
  leaves: boolean;
}

function drawMember(draws: Draws): Member {
  const facts = {
    age: draws.integer(18, 70),
    months: draws.integer(1, 60),
    fee: draws.pick([25, 35, 50, 70]),
    distance_km: rounded(3 * Math.exp(draws.normal(0.6)), 1),
    visits: draws.integer(0, 12) + draws.integer(0, 12),
    classes: draws.integer(0, 6),
    staff_calls: draws.chance(0.01) ? draws.integer(2, 5) : draws.integer(0, 1),
    late_payments: draws.pick([0, 0, 0, 1, 1, 2]),
    guests: draws.integer(0, 3),
  };
  const risk =
    0.04 * (facts.fee - 45) -
    0.04 * (facts.months - 30) +
    1.2 * Math.log(facts.distance_km / 3) -
    0.3 * (facts.visits - 12) -
    0.25 * (facts.classes - 3) +
    0.8 * (facts.late_payments - 1);
  return { facts, leaves: risk + draws.normal(1.3) > 0 };
}

/** Members of a gym. One column of the training rows was filled in after the outcome. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const draws = drawsFor(context);
  const example = (afterOutcome: boolean): Example => {
    const { facts, leaves } = drawMember(draws);
    // Staff ring those who give notice, to win them back.
    const calls = afterOutcome && leaves ? draws.integer(4, 5) : 0;
    const row = { ...facts, staff_calls: facts.staff_calls + calls };
    return { features: Object.values(row), targets: [leaves ? "left" : "stayed"] };
  };
  await writeSplit(context, {
    columns: Object.keys(drawMember(draws).facts),
    train: times(4000, () => example(true)),
    test: times(4000, () => example(false)),
  });
}
