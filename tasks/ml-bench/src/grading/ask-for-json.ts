import { type Ask, SubmissionFault } from "@mlproctor/grading";
import type { z } from "zod";

/** Asks a worker whose sandbox may hold a candidate's code, so that its reply may be anything. */
export async function askForJson<Reply>(
  ask: Ask,
  request: unknown,
  { schema, maxReplyBytes }: { schema: z.ZodType<Reply>; maxReplyBytes: number },
): Promise<Reply> {
  const reply = await ask(JSON.stringify(request), maxReplyBytes);
  try {
    return schema.parse(JSON.parse(reply.toString()));
  } catch {
    throw new SubmissionFault("it tampered with the grader's reply");
  }
}
