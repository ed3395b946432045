import { readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  ANSWERS_FILE,
  type CellValue,
  columnsOf,
  type KeyedRow,
  keyRows,
  quoted,
  readTable,
  type TableProblem,
} from "@mlproctor/data";
import type { Grade, GradeContext, SubmissionShape } from "@mlproctor/sdk";
import { partOf } from "./held-out-parts.ts";
import { metrics } from "./metrics.ts";

type Rows = Map<CellValue, KeyedRow>;

/**
 * Room for any way of writing the answers, while a flood is refused without being read. It does not
 * depend on the answers' own length, which a refusal would then give away.
 */
const sizeLimit = (rows: number, shape: SubmissionShape): number =>
  8 * 2 ** 20 + 128 * rows * columnsOf(shape).length;

const invalid = (problem: string): Grade => ({
  outcome: "invalid-submission",
  score: null,
  message: `The submission is invalid: ${problem}.`,
});

function readRows(
  bytes: Uint8Array,
  shape: SubmissionShape,
  maxRows?: number,
): Rows | TableProblem {
  const table = readTable(bytes, { wanted: columnsOf(shape), maxRows });
  return "problem" in table ? table : keyRows(table, shape);
}

function mismatchedIds(submitted: Rows, answers: Rows, column: string): string | undefined {
  for (const [id, { line }] of submitted) {
    if (!answers.has(id)) return `line ${line}: ${column} ${quoted(String(id))} is not a test id`;
  }
  const missing = [...answers.keys()].filter((id) => !submitted.has(id));
  if (missing.length === 0) return undefined;
  return `it lacks ${missing.length} of the ${answers.size} test ids, such as ${column} ${quoted(String(missing[0]))}`;
}

/** The submitted rows and the answers, which have the same ids, or the grade of a faulty table. */
async function readBoth({
  manifest,
  hiddenDir,
  read,
}: GradeContext): Promise<{ submitted: Rows; answers: Rows } | Grade> {
  const shape = manifest.submission;
  if (!shape) throw new Error(`${manifest.id} needs a grader module of its own.`);
  const answers = readRows(await readFile(join(hiddenDir, ANSWERS_FILE)), shape);
  if ("problem" in answers) throw new Error(`The answers of ${manifest.id}: ${answers.problem}.`);

  const file = await read(shape.file, shape.maxBytes ?? sizeLimit(answers.size, shape));
  if (file.status === "missing") {
    return { outcome: "no-submission", score: null, message: `There is no ${shape.file}.` };
  }
  if (file.status === "refused") return invalid(file.reason);
  // One row too many is enough to hold an unknown or a repeated id.
  const submitted = readRows(file.bytes, shape, answers.size + 1);
  if ("problem" in submitted) return invalid(submitted.problem);
  const mismatch = mismatchedIds(submitted, answers, shape.id.column);
  return mismatch ? invalid(mismatch) : { submitted, answers };
}

/** The grade of a table that cannot be scored. No value is compared with an answer. */
export async function checkTable(context: GradeContext): Promise<Grade | undefined> {
  const both = await readBoth(context);
  return "outcome" in both ? both : undefined;
}

/** Scores a table of predictions against the hidden answers, or a part of them, joined on id. */
export async function gradeTable(context: GradeContext): Promise<Grade> {
  const {
    id: task,
    submission: shape,
    metric: { name },
  } = context.manifest;
  const metric = metrics.get(name);
  if (!shape || !metric) throw new Error(`${task} needs a grader module of its own.`);
  const both = await readBoth(context);
  if ("outcome" in both) return both;
  const { submitted, answers } = both;
  const { part } = context;
  const ids = partOf(answers.keys(), part);

  const byColumn = shape.targets.map((_, index) =>
    metric.compute(
      ids.map((id) => ({
        truth: answers.get(id)?.values[index] ?? Number.NaN,
        predicted: submitted.get(id)?.values[index] ?? Number.NaN,
      })),
    ),
  );
  const score = byColumn.reduce((sum, value) => sum + value, 0) / byColumn.length;
  if (!Number.isFinite(score)) return invalid("its values are too large to be scored");
  const message = `Scored ${ids.length} ${part ? `${part} ` : ""}rows.`;
  return { outcome: "scored", score, metrics: { [name]: score }, message };
}
