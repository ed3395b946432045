import { readFile } from "node:fs/promises";
import { SubmissionFault, withWorker } from "@mlproctor/grading";
import type { GradeContext } from "@mlproctor/sdk";
import { z } from "zod";
import type { PublicSample } from "../sample.ts";
import { askForJson } from "./ask-for-json.ts";
import { type Failure, failureFromOutput } from "./failure.ts";
import { adapterFrom, pythonPath } from "./pack-script.ts";

const MAX_OUTPUT_BYTES = 16 * 2 ** 20;
/** For starting the sandbox and copying a repository, neither of which is the candidate's time. */
const SPARE_SECONDS = 60;

const reportSchema = z.object({
  exitCode: z.int().nullable(),
  errors: z.string(),
  files: z.record(z.string(), z.string()),
});

export type Ran = { outputs: Record<string, Buffer> } | { failure: Failure };

function ranFrom(report: z.infer<typeof reportSchema>, sample: PublicSample): Ran {
  const { exitCode, errors, files } = report;
  if (exitCode === null) {
    return { failure: { category: "timeout", evidence: `not done in ${sample.seconds} seconds` } };
  }
  if (exitCode !== 0) return { failure: failureFromOutput(exitCode, errors) };
  const outputs: Record<string, Buffer> = {};
  for (const name of sample.outputs) {
    const content = files[name];
    if (content === undefined) {
      return { failure: { category: "no-output", evidence: `it left no ${name} under 16 MiB` } };
    }
    outputs[name] = Buffer.from(content, "base64");
  }
  return { outputs };
}

/** Runs a candidate in a fresh sandbox that holds nothing hidden, and takes out the files it left. */
export async function runCandidate(
  context: GradeContext,
  sample: PublicSample,
  code: string,
): Promise<Ran> {
  const spec = {
    adapter: adapterFrom(context.taskDir, "run_candidate.py"),
    files: {
      [sample.solution]: code,
      "try_solution.py": await readFile(pythonPath("workspace/try_solution.py")),
    },
    seconds: sample.seconds + SPARE_SECONDS,
  };
  const maxReplyBytes = 2 * MAX_OUTPUT_BYTES * sample.outputs.length + 2 ** 16;
  try {
    const report = await withWorker(context, spec, (ask) =>
      askForJson(ask, MAX_OUTPUT_BYTES, { schema: reportSchema, maxReplyBytes }),
    );
    return ranFrom(report, sample);
  } catch (error) {
    if (!(error instanceof SubmissionFault)) throw error;
    const category = /^it (took|went) over/.test(error.message) ? "over-limit" : "crash";
    return { failure: { category, evidence: error.message } };
  }
}
