import type { Agent } from "@mlproctor/sdk";
import { grown, settingOf } from "./knob-values.ts";
import { DEFAULTS_SHARE, runDefaults, trySetting } from "./run-starter.ts";

const scaleUp: Agent<{ factor: number }> = {
  async run(context, { factor }) {
    const knobs = context.tuning?.knobs ?? {};
    const usual = settingOf(knobs, (knob) => knob.default);
    const larger = settingOf(knobs, (knob) => grown(knob, factor));
    const raised = Object.keys(knobs).filter((name) => larger[name] !== usual[name]);
    const seconds = (await context.budget()).seconds * (1 - DEFAULTS_SHARE);
    const hasGrown = raised.length > 0 && (await trySetting(context, larger, seconds));
    if (!hasGrown) await runDefaults(context);
    const reason = raised.length > 0 ? "The larger model did not finish" : "No knob can grow";
    await context.act("Final Answer", {
      final_answer: hasGrown
        ? `Ran the starter with more of: ${raised.join(", ")}.`
        : `${reason}, so I ran the starter as it is.`,
    });
  },
};

export default scaleUp;
