import type { Agent } from "@mlproctor/sdk";
import { grown, runWith, settingOf } from "./knob-values.ts";

const scaleUp: Agent<{ factor: number }> = {
  async run(context, { factor }) {
    const knobs = context.tuning?.knobs ?? {};
    const fits = await runWith(
      context,
      settingOf(knobs, (knob) => grown(knob, factor)),
    );
    if (!fits)
      await runWith(
        context,
        settingOf(knobs, (knob) => knob.default),
      );
    await context.act("Final Answer", {
      final_answer: fits
        ? "Ran the starter with its growing knobs raised."
        : "The larger model failed, so I ran the starter as it is.",
    });
  },
};

export default scaleUp;
