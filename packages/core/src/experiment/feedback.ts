import {
  type Grade,
  type Grader,
  type HeldOutPart,
  type Observation,
  type Task,
  UsageError,
} from "@mlproctor/sdk";

export function requireFeedback(tasks: readonly Task[]): void {
  const ids = tasks.flatMap(({ manifest }) =>
    manifest.grader && !manifest.gradesParts ? manifest.id : [],
  );
  if (ids.length === 0) return;
  const named = ids.slice(0, 5).join(", ") + (ids.length > 5 ? ` and ${ids.length - 5} more` : "");
  throw new UsageError(
    `--feedback needs graders that can score a part of the held-out data. Leave out: ${named}.`,
  );
}

export const gradingPart =
  (grader: Grader, part: HeldOutPart): Grader =>
  (context) =>
    grader({ ...context, part });

/** Scores the private part, and notes in `metrics` what the public part would have said. */
export const gradingPrivately =
  (grader: Grader): Grader =>
  async (context) => {
    const grade = await gradingPart(grader, "private")(context);
    if (grade.outcome !== "scored") return grade;
    const { score } = await gradingPart(grader, "public")(context);
    return score === null ? grade : { ...grade, metrics: { ...grade.metrics, publicScore: score } };
  };

/** Answers a Submit, if a round is left. A submission that gets no score uses none. */
export async function submitForFeedback(
  { manifest }: Task,
  roundsLeft: number,
  gradePublicly: () => Promise<Grade>,
): Promise<Observation> {
  if (roundsLeft < 1)
    return { ok: false, text: "No Submit is left. The workspace is still graded at the end." };
  const { score, message } = await gradePublicly();
  if (score === null) return { ok: false, text: `${message} This did not use up a Submit.` };
  const shown = `${manifest.metric.name}: ${Number(score.toPrecision(6))}`;
  return { ok: true, text: `Public ${shown}. Submits left: ${roundsLeft - 1}.` };
}
