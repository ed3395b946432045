import { createHash } from "node:crypto";
import type { Agent, RunContext } from "@mlproctor/sdk";
import { settingOf, valueAt } from "./knob-values.ts";
import { DEFAULTS_SHARE, runDefaults, trySetting } from "./run-starter.ts";

const STEPS_A_TRIAL = 4;
const MIN_TRIAL_SECONDS = 1;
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
    const forDefaults = (await budget()).seconds * DEFAULTS_SHARE;
    for (let trial = 1; trial <= trials; trial += 1) {
      const left = await budget();
      // With half each, one slow setting cannot starve the rest.
      const seconds = (left.seconds - (best ? 0 : forDefaults)) / 2;
      if (left.steps < STEPS_A_TRIAL || seconds < MIN_TRIAL_SECONDS) break;
      const setting = settingOf(knobs, (knob, name) =>
        valueAt(knob, shareFor(task.id, seed, trial, name)),
      );
      const finished = await trySetting(context, setting, seconds);
      const score = finished ? await validationScore(context) : undefined;
      const isBest = score !== undefined && (!best || sign * score > sign * best.score);
      if (isBest) best = { trial, score };
      if (best) await act("Execute Command", { command: isBest ? KEEP : PUT_BACK });
    }
    if (!best) await runDefaults(context);
    await act("Final Answer", {
      final_answer: best
        ? `Kept trial ${best.trial}, which did best on validation.`
        : "No trial gave a validation score, so I ran the starter as it is.",
    });
  },
};

export default randomSearch;
