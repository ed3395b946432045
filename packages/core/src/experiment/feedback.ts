import { gradeTable } from "@mlproctor/grading";
import { type GradeContext, type Grader, type Task, UsageError } from "@mlproctor/sdk";

/** The key in a run's `metrics` for its last submission's score on the public part. */
const PUBLIC_SCORE = "publicScore";

/** A grader that runs the agent's code could be made to print what is private. */
export function requireFeedback(tasks: readonly Task[]): void {
  const ids = tasks.flatMap(({ manifest }) => (manifest.grader ? manifest.id : []));
  if (ids.length === 0) return;
  const named = ids.slice(0, 5).join(", ") + (ids.length > 5 ? ` and ${ids.length - 5} more` : "");
  throw new UsageError(
    `--feedback needs tasks that are graded by a table of answers. Leave out: ${named}.`,
  );
}

/** Scores the private part, and notes what the public part would have said. */
export const gradePrivately: Grader = async (context: GradeContext) => {
  const grade = await gradeTable(context, "private");
  const shown = grade.outcome === "scored" ? await gradeTable(context, "public") : grade;
  if (grade.outcome !== "scored" || shown.outcome !== "scored") return shown;
  return { ...grade, metrics: { ...grade.metrics, [PUBLIC_SCORE]: shown.score } };
};
