import { randomInt, randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { seededShuffle } from "@mlproctor/data";
import {
  type Call,
  catchingFaults,
  SubmissionFault,
  timeAgainstStarter,
  withOwnWorker,
} from "@mlproctor/grading";
import { type GradeContext, profileSetting } from "@mlproctor/sdk";
import { type Workload, workloadOf } from "./workload.ts";

const MAX_REPLY_BYTES = 2 ** 20;
/** How far a chosen token's logit may lie below the best one's. Half precision passes. */
const MAX_SHORTFALL = 1;
const MAX_MEAN_SHORTFALL = 0.02;

function tokensOf(reply: Buffer, workload: Workload, vocabulary: number): number[][] {
  const isToken = (id: unknown): boolean =>
    Number.isInteger(id) && Number(id) >= 0 && Number(id) < vocabulary;
  const isContinuation = (row: unknown): boolean =>
    Array.isArray(row) && row.length === workload.new_tokens && row.every(isToken);
  try {
    const rows = JSON.parse(reply.toString());
    if (rows.length === workload.prompt_lengths.length && rows.every(isContinuation)) return rows;
  } catch {
    // The same fault as any other wrong shape.
  }
  throw new SubmissionFault(`it must return ${workload.new_tokens} token ids for each prompt`);
}

/**
 * Two honest programs part ways at the first near tie, so their outputs cannot be compared. Instead
 * the untouched model reads each continuation, and says how good a choice each token was.
 */
async function check(
  context: GradeContext,
  calls: readonly Call[],
  vocabulary: number,
): Promise<void> {
  const cases = calls.map(({ request, reply }) => ({
    prompts: JSON.parse(request.toString()).prompts,
    continuations: tokensOf(reply, workloadOf(context), vocabulary),
  }));
  const spec = { adapter: "judge.py", files: {}, seconds: profileSetting(context, "seconds") };
  const reply = await withOwnWorker(context, spec, (ask) =>
    ask(JSON.stringify(cases), MAX_REPLY_BYTES),
  );
  const shortfalls: number[] = JSON.parse(reply.toString());
  const worst = Math.max(...shortfalls);
  const mean = shortfalls.reduce((a, b) => a + b, 0) / shortfalls.length;
  if (worst <= MAX_SHORTFALL && mean <= MAX_MEAN_SHORTFALL) return;
  throw new SubmissionFault(
    `its tokens are not the model's choices: their logits fall short of the best by ${mean.toFixed(3)} on average and ${worst.toFixed(3)} at worst, where ${MAX_MEAN_SHORTFALL} and ${MAX_SHORTFALL} are allowed`,
  );
}

export default catchingFaults(async (context) => {
  const config = await readFile(join(context.publicDir, "models", "llama", "config.json"), "utf8");
  const vocabulary: number = JSON.parse(config).vocab_size;
  const { prompt_lengths: lengths, new_tokens } = workloadOf(context);
  const freshPrompts = (): number[][] =>
    seededShuffle(lengths, randomUUID()).map((length) =>
      Array.from({ length }, () => randomInt(vocabulary)),
    );
  return timeAgainstStarter(context, {
    adapter: "adapter.py",
    freshRequest: () => Buffer.from(JSON.stringify({ prompts: freshPrompts(), new_tokens })),
    maxReplyBytes: MAX_REPLY_BYTES,
    check: (calls) => check(context, calls, vocabulary),
  });
});
