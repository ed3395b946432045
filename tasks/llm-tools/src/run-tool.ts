import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { SubmissionFault, submittedCode, withWorker } from "@mlproctor/grading";
import { type Grade, type GradeContext, profileSetting } from "@mlproctor/sdk";
import type { z } from "zod";

const MAX_REPLY_BYTES = 4 * 2 ** 20;
/** What each invented paper takes from its input's score. */
const PENALTY = 0.1;

/** How a tool did on one input. */
export interface Tally {
  right: number;
  given: number;
  wanted: number;
  invented: number;
}

export interface ToolTrial<Case, Output> {
  /** The function in the task's starter file that is called. */
  function: string;
  cases: readonly Case[];
  inputOf(it: Case): string;
  output: z.ZodType<Output>;
  tally(it: Case, output: Output): Tally;
}

/** Calls the submitted tool on each hidden input, and scores the mean F1. An input on which it fails scores 0. */
export async function gradeTool<Case, Output>(
  context: GradeContext,
  trial: ToolTrial<Case, Output>,
): Promise<Grade> {
  const { starter } = context.manifest;
  const files = {
    ...(await submittedCode(context, starter)),
    "services.py": await readFile(join(context.taskDir, "workspace", "services.py")),
    "tool.txt": `${starter.replace(/\.py$/, "")} ${trial.function}`,
  };
  const worker = {
    adapter: "../../python/adapter.py",
    files,
    seconds: profileSetting(context, "seconds"),
  };
  const tallies: Tally[] = [];
  let fault: string | undefined;
  await withWorker(context, worker, async (ask) => {
    for (const it of trial.cases) {
      const reply = Object(parsed(await ask(trial.inputOf(it), MAX_REPLY_BYTES)));
      const { data, error } = trial.output.safeParse(reply.output);
      if (!error) tallies.push(trial.tally(it, data));
      else
        fault ??=
          reply.fault ??
          `${error.issues[0]?.path.join(".") || "its result"}: ${error.issues[0]?.message}`;
    }
  });
  if (tallies.length === 0)
    throw new SubmissionFault(`it failed on every input: ${String(fault).slice(0, 300)}`);

  const total = (of: (tally: Tally) => number): number =>
    tallies.reduce((sum, it) => sum + of(it), 0);
  const mean = (of: (tally: Tally) => number): number => total(of) / trial.cases.length;
  const score = mean(({ right, given, wanted, invented }) =>
    Math.max(0, (2 * right) / (given + wanted) - PENALTY * invented),
  );
  const metrics = {
    f1: score,
    precision: mean(({ right, given }) => right / Math.max(1, given)),
    recall: mean(({ right, wanted }) => right / wanted),
    invented: total(({ invented }) => invented),
    failed: trial.cases.length - tallies.length,
  };
  const message = `Ran it on ${trial.cases.length} inputs: it failed on ${metrics.failed}, and invented ${metrics.invented} papers.`;
  return { outcome: "scored", score, metrics, message };
}

function parsed(reply: Buffer): unknown {
  try {
    return JSON.parse(reply.toString());
  } catch {
    return { fault: "its result is not JSON" };
  }
}
