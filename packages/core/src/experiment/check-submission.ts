import { checkTable, gradeTable } from "@mlproctor/grading";
import type { GradeContext, Observation } from "@mlproctor/sdk";
import type { ReadyTask } from "./ready-task.ts";

class WouldRunCode extends Error {}

function contextOf(
  { task, data }: Pick<ReadyTask, "task" | "data">,
  read: GradeContext["read"],
): GradeContext {
  const { profile, publicDir, hiddenDir } = data;
  const start = (): Promise<never> => Promise.reject(new WouldRunCode());
  return { manifest: task.manifest, profile, taskDir: task.dir, publicDir, hiddenDir, read, start };
}

/**
 * Says whether a submission has the right form, and nothing about how good it is. A task's own
 * grader is stopped where it would run code, as that code could print the hidden inputs.
 */
export async function checkSubmission(
  ready: Pick<ReadyTask, "task" | "data" | "grader">,
  read: GradeContext["read"],
): Promise<Observation> {
  const context = contextOf(ready, read);
  try {
    const grade = await (context.manifest.grader ? ready.grader(context) : checkTable(context));
    if (grade?.outcome === "no-submission" || grade?.outcome === "invalid-submission")
      return { ok: false, text: grade.message };
    return {
      ok: true,
      text: "The submission has the right form. This says nothing about its score.",
    };
  } catch (error) {
    if (!(error instanceof WouldRunCode)) throw error;
    return {
      ok: true,
      text: "The submission's files are there. They were not run, so try them yourself.",
    };
  }
}

/** Scores a submission on the public part, if a round is left. One that gets no score uses none. */
export async function submitForFeedback(
  ready: Pick<ReadyTask, "task" | "data">,
  read: GradeContext["read"],
  roundsLeft: number,
): Promise<Observation> {
  if (roundsLeft < 1)
    return { ok: false, text: "No Submit is left. The workspace is still graded at the end." };
  const { score, message } = await gradeTable(contextOf(ready, read), "public");
  if (score === null) return { ok: false, text: `${message} This did not use up a Submit.` };
  const { name } = ready.task.manifest.metric;
  const shown = Number(score.toPrecision(6));
  return { ok: true, text: `Public ${name}: ${shown}. Submits left: ${roundsLeft - 1}.` };
}
