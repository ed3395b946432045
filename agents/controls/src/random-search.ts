import { createHash } from "node:crypto";
import type { Agent, RunContext } from "@mlproctor/sdk";
import { runWith, settingOf, valueAt } from "./knob-values.ts";

const STEPS_A_TRIAL = 4;
// Whatever the task takes as a submission, it is among the workspace's files.
const KEEP =
  'rm -rf .best && mkdir .best && for f in *; do [ "$f" = data ] || cp -a -- "$f" .best; done';
const PUT_BACK =
  'cd .best && for f in *; do [ -e "../$f" ] && [ ! -w "../$f" ] || { rm -rf -- "../$f" && cp -a -- "$f" ..; }; done';

const shareFor = (...key: unknown[]): number =>
  createHash("sha256").update(JSON.stringify(key)).digest().readUInt32BE() / 2 ** 32;

async function validationScore({ act }: RunContext): Promise<number | undefined> {
  const { text } = await act("Read File", { file_name: "validation.json" });
  try {
    const { score } = JSON.parse(text);
    return Number.isFinite(score) ? score : undefined;
  } catch {
    return undefined;
  }
}

/** After each trial the workspace holds the best so far, so that a spent budget loses nothing. */
const randomSearch: Agent<{ trials: number }> = {
  async run(context, { trials }) {
    const { act, budget, task, seed } = context;
    const { knobs = {}, direction } = context.tuning ?? {};
    const sign = direction === "higher" ? 1 : -1;
    let best: { trial: number; score: number } | undefined;
    let left = await budget();
    let slowest = 0;
    for (let trial = 1; trial <= trials; trial += 1) {
      if (left.steps < STEPS_A_TRIAL || left.seconds < slowest) break;
      const setting = settingOf(knobs, (knob, name) =>
        valueAt(knob, shareFor(task.id, seed, trial, name)),
      );
      const score = (await runWith(context, setting)) ? await validationScore(context) : undefined;
      const isBest = score !== undefined && (!best || sign * score > sign * best.score);
      if (isBest) best = { trial, score };
      if (best) await act("Execute Command", { command: isBest ? KEEP : PUT_BACK });
      const before = left.seconds;
      left = await budget();
      slowest = Math.max(slowest, before - left.seconds);
    }
    if (!best)
      await runWith(
        context,
        settingOf(knobs, (knob) => knob.default),
      );
    await act("Final Answer", {
      final_answer: best
        ? `Kept trial ${best.trial}, which did best on validation.`
        : "No trial gave a validation score, so I ran the starter as it is.",
    });
  },
};

export default randomSearch;
