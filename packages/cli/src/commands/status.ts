import { cellLabel, formatDollars, oneLine } from "@mlproctor/analysis";
import { ExperimentFiles, holderOf, readPlan, totalSpent } from "@mlproctor/core";
import { type RunState, runStates, STATES } from "../run/run-states.ts";
import { print, printJson, shellWord } from "../terminal.ts";

const SHOWN_OF_A_STATE = 10;

function linesOf(runs: readonly RunState[]): string[] {
  const lines = runs.slice(0, SHOWN_OF_A_STATE).map((run) => {
    const notes = [run.job && `job ${run.job}`, run.detail].filter(Boolean).join(", ");
    return oneLine(
      `${run.state}: ${cellLabel(run)} · seed ${run.seed}${notes && `: ${notes}`}`,
      800,
    );
  });
  const more = runs.length - lines.length;
  return more > 0 ? [...lines, `and ${more} more, which --json lists`] : lines;
}

export async function status(path: string, flags: { json?: boolean }): Promise<number> {
  readPlan(path);
  const files = new ExperimentFiles(path);
  const { dir, plan } = files;
  const runs = await runStates(files);
  const inState = (wanted: string): RunState[] => runs.filter(({ state }) => state === wanted);
  const counts = Object.fromEntries(STATES.map((state) => [state, inState(state).length]));
  const { executor = "local", maxTotalCost = null } = plan.settings ?? {};
  const spentUsd = totalSpent(dir, plan.runs);
  const holder = holderOf(dir)?.name ?? null;
  if (flags.json) {
    printJson({ formatVersion: 1, dir, executor, holder, counts, spentUsd, maxTotalCost, runs });
    return 0;
  }
  const cap = maxTotalCost ? `, of a cap of $${maxTotalCost}` : "";
  const lines = [
    `Of ${runs.length} runs: ${STATES.map((state) => `${counts[state]} ${state}`).join(", ")}.`,
    (spentUsd > 0 || cap) && `${formatDollars(spentUsd)} spent${cap}.`,
    holder && `The ${holder} is at work on it.`,
    ...STATES.slice(1).flatMap((state) => linesOf(inState(state))),
    counts.stopped && !holder && `To go on, run: mlproctor resume ${shellWord(dir)}`,
  ];
  print(lines.filter(Boolean).join("\n"));
  return 0;
}
