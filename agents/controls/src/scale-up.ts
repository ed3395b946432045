import type { Agent } from "@mlproctor/sdk";
import { grown, runWith, settingOf } from "./knob-values.ts";

const scaleUp: Agent<{ factor: number }> = {
  async run(context, { factor }) {
    const knobs = context.tuning?.knobs ?? {};
    const usual = settingOf(knobs, (knob) => knob.default);
    const larger = settingOf(knobs, (knob) => grown(knob, factor));
    const raised = Object.keys(knobs).filter((name) => larger[name] !== usual[name]);
    const hasGrown = raised.length > 0 && (await runWith(context, larger));
    if (!hasGrown) await runWith(context, usual);
    const reason = raised.length > 0 ? "The larger model failed" : "No knob can grow";
    await context.act("Final Answer", {
      final_answer: hasGrown
        ? `Ran the starter with more of: ${raised.join(", ")}.`
        : `${reason}, so I ran the starter as it is.`,
    });
  },
};

export default scaleUp;
