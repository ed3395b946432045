import { readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  catchingFaults,
  MAX_CODE_BYTES,
  requireSubmitted,
  SubmissionFault,
} from "@mlproctor/grading";
import type { Grade, GradeContext } from "@mlproctor/sdk";
import type { Category, Failure } from "./grading/failure.ts";
import {
  judgeCandidate,
  readCandidate,
  type Sample,
  type Verdict,
} from "./grading/judge-candidate.ts";
import { passMetrics } from "./grading/pass-at-k.ts";
import { runCandidate } from "./grading/run-candidate.ts";
import { CHECK_FILE, candidateFile, type Language, MAX_CANDIDATES, SAMPLE_FILE } from "./sample.ts";

const SHOWN_EVIDENCE = 200;
const MAY_BE_THE_MACHINE: Category[] = ["crash", "missing-file", "unknown-name"];

/** By hidden folder, which is named for its contents: how the reference answer ran, once it has. */
const referenceRuns = new Map<string, Failure | undefined>();

async function referenceFailure(
  context: GradeContext,
  { shown, hidden }: Sample,
): Promise<Failure | undefined> {
  if (!referenceRuns.has(context.hiddenDir)) {
    const ran = await runCandidate(context, shown, hidden.reference);
    referenceRuns.set(context.hiddenDir, "failure" in ran ? ran.failure : undefined);
  }
  return referenceRuns.get(context.hiddenDir);
}

async function readCandidates(context: GradeContext, language: Language): Promise<string[]> {
  const files = [await requireSubmitted(context, candidateFile(language), MAX_CODE_BYTES)];
  for (let index = 1; index <= MAX_CANDIDATES; index++) {
    const name = candidateFile(language, index);
    const file = await context.read(name, MAX_CODE_BYTES);
    if (file.status === "missing") continue;
    if (file.status === "refused") throw new SubmissionFault(file.reason);
    if (index > files.length) {
      throw new SubmissionFault(`it has ${name}, but no ${candidateFile(language, files.length)}`);
    }
    if (files.push(file.bytes) > MAX_CANDIDATES) {
      throw new SubmissionFault(`it has over ${MAX_CANDIDATES} candidates`);
    }
  }
  return files.map(String);
}

const describe = ({ category, evidence }: Failure): string =>
  `${category} (${evidence.trim().slice(0, SHOWN_EVIDENCE)})`;

function staticMetrics(verdicts: readonly Verdict[]): Record<string, number> {
  const metrics: Record<string, number> = { candidates: verdicts.length };
  const shares = verdicts.flatMap(({ precision }) => precision ?? []);
  if (shares.length > 0) {
    metrics["parameter-hit-precision"] = shares.reduce((sum, it) => sum + it) / shares.length;
  }
  for (const key of verdicts.flatMap(({ failure }) =>
    failure ? `error:${failure.category}` : [],
  )) {
    metrics[key] = (metrics[key] ?? 0) + 1;
  }
  return metrics;
}

function scored(verdicts: readonly Verdict[]): Grade {
  const passes = verdicts.map(({ failure }) => !failure);
  const passing = passes.filter(Boolean).length;
  const faults = verdicts.flatMap(({ failure }, index) =>
    failure ? `Candidate ${index + 1}: ${describe(failure)}.` : [],
  );
  return {
    outcome: "scored",
    score: passing / passes.length,
    metrics: { ...passMetrics(passes), ...staticMetrics(verdicts) },
    message: [`Candidates that pass: ${passing} of ${passes.length}.`, ...faults].join(" "),
  };
}

/** An imported sample is run only where its own answer runs: elsewhere a failure would say nothing. */
async function reasonNotToRun(context: GradeContext, sample: Sample): Promise<string | undefined> {
  if (sample.hidden.effect || sample.hidden.notRunnable) return sample.hidden.notRunnable;
  const failure = await referenceFailure(context, sample);
  return failure && `its reference answer does not run here: ${describe(failure)}`;
}

/** A library that cannot load on this machine must not count against an agent. */
async function requireWorkingLibrary(
  context: GradeContext,
  sample: Sample,
  verdicts: readonly Verdict[],
): Promise<void> {
  if (verdicts.some(({ failure }) => !failure)) return;
  if (!verdicts.some(({ failure }) => failure && MAY_BE_THE_MACHINE.includes(failure.category)))
    return;
  const failure = await referenceFailure(context, sample);
  if (failure) throw new Error(`The sample's own answer fails here: ${describe(failure)}.`);
}

export default catchingFaults(async (context) => {
  const readJson = async (path: string) => JSON.parse(await readFile(path, "utf8"));
  const sample: Sample = {
    shown: await readJson(join(context.publicDir, SAMPLE_FILE)),
    hidden: await readJson(join(context.hiddenDir, CHECK_FILE)),
  };
  const candidates = await readCandidates(context, sample.shown.language);
  const reason = await reasonNotToRun(context, sample);
  if (reason) {
    const metrics = staticMetrics(candidates.map((code) => readCandidate(sample, code)));
    const message = `It has static metrics alone, as ${reason}.`;
    return { outcome: "ungraded", score: null, metrics, message };
  }
  const verdicts: Verdict[] = [];
  for (const code of candidates) verdicts.push(await judgeCandidate(context, sample, code));
  await requireWorkingLibrary(context, sample, verdicts);
  return scored(verdicts);
});
