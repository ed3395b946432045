import { type Ask, SubmissionFault, withWorker } from "@mlproctor/grading";
import type { GradeContext } from "@mlproctor/sdk";
import { z } from "zod";
import type { Effect, Value } from "../sample.ts";
import { askForJson } from "./ask-for-json.ts";
import { adapterFrom } from "./pack-script.ts";

const SECONDS = 120;
/** Some libraries keep their settings as single floats. */
const TOLERANCE = 1e-6;

const reply = {
  schema: z.union([z.object({ facts: z.array(z.unknown()) }), z.object({ error: z.string() })]),
  maxReplyBytes: 2 ** 16,
};

function matches(found: unknown, due: Value): boolean {
  if (typeof due === "number" && typeof found === "number") {
    return Math.abs(found - due) <= TOLERANCE * Math.abs(due);
  }
  if (!due || !found || typeof due !== "object" || typeof found !== "object") return found === due;
  const entries = new Map(Object.entries(found));
  return (
    entries.size === Object.keys(due).length &&
    Object.entries(due).every(([key, value]) => matches(entries.get(key), value))
  );
}

async function firstFault(ask: Ask, { load, facts }: Effect): Promise<string | undefined> {
  const found = await askForJson(ask, { code: load, expressions: Object.keys(facts) }, reply);
  if ("error" in found) return `its files are not what was asked for: ${found.error}`;
  const wrong = Object.entries(facts).findIndex(([, due], at) => !matches(found.facts[at], due));
  if (wrong < 0) return undefined;
  const value = found.facts[wrong];
  const shown = value && typeof value === "object" ? "something else" : JSON.stringify(value);
  return `${Object.keys(facts)[wrong]} is ${shown}`;
}

/**
 * Opens a candidate's files in another fresh sandbox, once its processes are gone, and says what is
 * wrong with them. The facts are compared out here, as opening a pickle runs the candidate's code.
 */
export async function checkEffect(
  context: GradeContext,
  effect: Effect,
  files: Record<string, Buffer>,
): Promise<string | undefined> {
  const spec = { adapter: adapterFrom(context.taskDir, "read_facts.py"), files, seconds: SECONDS };
  let isSetUp = false;
  try {
    return await withWorker(context, spec, async (ask) => {
      const ready = await askForJson(ask, { code: effect.setup, expressions: [] }, reply);
      if ("error" in ready) throw new SubmissionFault(ready.error);
      isSetUp = true;
      return firstFault(ask, effect);
    });
  } catch (error) {
    if (!(error instanceof SubmissionFault)) throw error;
    if (!isSetUp) throw new Error(`The grader's own code failed: ${error.message}`);
    return `its files could not be opened: ${error.message}`;
  }
}
