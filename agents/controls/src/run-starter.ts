import { type RunContext, shellWord } from "@mlproctor/sdk";
import { type Setting, settingOf } from "./knob-values.ts";

/** The share of a run's time that is kept for the defaults, until some setting has worked. */
export const DEFAULTS_SHARE = 0.5;

// Not `timeout`, which macOS lacks.
const RUN_WITHIN =
  'import subprocess, sys; sys.exit(subprocess.call([sys.executable, "--", sys.argv[1]], timeout=float(sys.argv[2])))';

const writeKnobs = ({ act }: RunContext, setting: Setting): Promise<unknown> =>
  act("Write File", { file_name: "knobs.json", content: `${JSON.stringify(setting, null, 2)}\n` });

/** Runs the starter with a setting, in two steps, and says whether it finished in time. */
export async function trySetting(
  context: RunContext,
  setting: Setting,
  seconds: number,
): Promise<boolean> {
  await writeKnobs(context, setting);
  const words = ["python", "-c", RUN_WITHIN, context.task.starter, seconds.toFixed(1)];
  return (await context.act("Execute Command", { command: words.map(shellWord).join(" ") })).ok;
}

/** Runs the starter as it came, in two steps, with all the time that is left. */
export async function runDefaults(context: RunContext): Promise<void> {
  await writeKnobs(
    context,
    settingOf(context.tuning?.knobs ?? {}, (knob) => knob.default),
  );
  await context.act("Execute Script", { script_name: context.task.starter });
}
