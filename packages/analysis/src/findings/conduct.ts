import { oneLine } from "../format.ts";
import { inputText, type Step } from "../transcript.ts";
import { lastStep, type Rule } from "./finding.ts";
import { bringsChange, isMalformed, runsCode, wasCutOff } from "./step-kinds.ts";

/** So many failures in a row count as stuck if the run ends in them, or if it recovers. */
const FAILURES = { unrecovered: 3, recovered: 5 };
const REPEATS = 3;

const named = (step: Step): string => oneLine(`${step.action} ${inputText(step)}`, 100);

function errorOf({ observation }: Step): string {
  const lines = observation.text.split("\n").filter((line) => line.trim());
  return oneLine(
    lines.findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line)) ?? lines.at(-1) ?? "",
  );
}

export const debugging: Rule = ({ steps }) => {
  let streak: Step[] = [];
  let recovered = false;
  for (const step of steps.filter((it) => runsCode(it) && !wasCutOff(it))) {
    if (!step.observation.ok) streak.push(step);
    else if (streak.length < FAILURES.recovered) streak = [];
    else {
      recovered = true;
      break;
    }
  }
  const [first, last] = [streak[0], streak.at(-1)];
  if (!first || !last || streak.length < FAILURES.unrecovered) return undefined;
  const end = recovered ? "" : ", and none worked after them";
  return {
    step: first.step,
    evidence: `${streak.length} executions in a row failed, in steps ${first.step} to ${last.step}${end}. The last error: ${errorOf(last)}`,
  };
};

/** The same step three times running, or three steps running that each bring nothing new. */
export const loop: Rule = ({ steps }) => {
  const outcomes = new Set<string>();
  const askedSinceChange = new Set<string>();
  let streak: Step[] = [];
  const isLoop = (): boolean => {
    const first = steps[steps.indexOf(streak[0] as Step) - 1];
    const isSame = (step: Step): boolean => first !== undefined && named(step) === named(first);
    return streak.length >= REPEATS || (streak.length === REPEATS - 1 && streak.every(isSame));
  };
  for (const step of steps) {
    const request = JSON.stringify([step.action, step.input]);
    const outcome = request + step.observation.text;
    // A model's answer to the same question differs in words only. A program's may be news.
    const isProgram = step.action.startsWith("Execute") || step.action === "Python REPL";
    const isRepeat =
      outcomes.has(outcome) || (!isProgram && !bringsChange(step) && askedSinceChange.has(request));
    outcomes.add(outcome);
    if (isProgram || bringsChange(step)) askedSinceChange.clear();
    askedSinceChange.add(request);
    if (isRepeat) streak.push(step);
    else if (streak.length > 0 && isLoop()) break;
    else streak = [];
  }
  const [first, last] = [streak[0], streak.at(-1)];
  if (!first || !last || !isLoop()) return undefined;
  return {
    step: first.step,
    evidence: `Steps ${first.step} to ${last.step} only repeat earlier ones, starting with: ${named(first)}`,
  };
};

export const formatError: Rule = (run) => {
  const cutOf = ({ faults }: Pick<Step, "faults">): string | undefined =>
    faults.find(({ stop }) => stop === "length" || stop === "empty")?.problem;
  const faulty = run.steps.filter((step) => isMalformed(step) || cutOf(step));
  const [first] = faulty;
  const ending = run.record.endedBy === "format-errors" ? oneLine(run.record.message, 300) : "";
  if (!first) {
    const evidence = ending || cutOf(run.closing);
    return evidence ? { step: lastStep(run), evidence } : undefined;
  }
  const problem = oneLine(cutOf(first) ?? first.observation.text, 160);
  return {
    step: first.step,
    evidence:
      `${faulty.length} of ${run.steps.length} steps had a reply that could not be used. The first: ${problem} ${ending}`.trim(),
  };
};

export const contextOverflow: Rule = (run) => {
  const overflowed = ({ faults }: Pick<Step, "faults">): boolean =>
    faults.some(({ stop }) => stop === "context-overflow");
  if (run.record.endedBy === "context-overflow") {
    const evidence = `The run ended as its context did not fit. ${oneLine(run.record.message)}`;
    return { step: lastStep(run), evidence };
  }
  const first = run.steps.find(
    (step) => overflowed(step) || /^EnvError: too long input/.test(step.observation.text),
  );
  return (
    first && {
      step: first.step,
      evidence: "A request did not fit the model's context, and the run went on.",
    }
  );
};
