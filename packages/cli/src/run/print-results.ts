import { join } from "node:path";
import { baselineFor, compare, resultsTable } from "@mlproctor/analysis";
import type { Baseline, RunRecord } from "@mlproctor/sdk";
import { print, printJson, shellWord } from "../terminal.ts";

export function printResults(
  {
    dir,
    records,
    baselines,
  }: { dir: string; records: readonly RunRecord[]; baselines: readonly Baseline[] },
  json: boolean,
): void {
  // Under Slurm, a task's runs can be planned and over while its baseline is still missing.
  const measured = new Set(baselines.map(({ task }) => task));
  const canCompare = (run: RunRecord): boolean => !run.scoring && measured.has(run.task);
  if (json) {
    const compared = (run: RunRecord): object => {
      const { progress: _, ...rest } = compare(run, baselineFor(run, baselines));
      return rest;
    };
    const runs = records.map((run) => ({
      ...run,
      ...(canCompare(run) ? compared(run) : {}),
      dir: join(dir, run.dir),
    }));
    printJson({ dir, runs, baselines });
    return;
  }
  const shown = records.filter((run) => run.scoring || canCompare(run));
  const unshown = new Map(
    records.filter((run) => !run.scoring && !canCompare(run)).map((run) => [run.task, run.message]),
  );
  const notes = [...unshown].map(([task, message]) =>
    `${task} has no baseline yet. ${message}`.trim(),
  );
  const table = [resultsTable(shown, baselines), ...notes].filter(Boolean).join("\n");
  print(`\n${table}\n\nLogs and workspaces are in ${dir}`);
  print(`For intervals and failure analysis, run: mlproctor report ${shellWord(dir)}`);
  if (
    records.every(({ model }) => model === null) &&
    records.some(({ agent }) => agent === "baseline")
  ) {
    print(
      "To try a model, set ANTHROPIC_API_KEY and run: mlproctor run --task digits --agent research --model anthropic/claude-sonnet-5-5",
    );
  }
}
