import {
  exampleTask,
  newAgent,
  newPack,
  newTask,
  type TableChoices,
  type TaskWriter,
  tableTask,
} from "@mlproctor/scaffold";
import { UsageError } from "@mlproctor/sdk";
import { folderWord, print } from "../terminal.ts";

function writerFor(flags: Partial<TableChoices>): TaskWriter {
  const { csv, target } = flags;
  if (csv && target) return tableTask({ ...flags, csv, target });
  if (Object.keys(flags).length === 0) return exampleTask;
  throw new UsageError("A task from a table needs both --csv FILE and --target COLUMN.");
}

export function printScaffold(
  kind: "pack" | "task" | "agent",
  dir: string,
  notes: readonly string[],
): void {
  print([`Wrote the ${kind} ${dir}.`, ...notes.map((note) => `- ${note}`)].join("\n"));
  const chosen = `${kind === "agent" ? "--task digits " : ""}--${kind} ${folderWord(dir)}`;
  print(
    `\nTo check it, run: mlproctor check ${folderWord(dir)}\nFor a first score, run: mlproctor run ${chosen}`,
  );
}

export async function create(
  kind: "pack" | "task" | "agent",
  dir: string,
  flags: Partial<TableChoices>,
): Promise<number> {
  const notes =
    kind === "agent"
      ? [`Its name is ${await newAgent(dir)}, and its code is agent.js.`]
      : await { pack: newPack, task: newTask }[kind](dir, writerFor(flags));
  printScaffold(kind, dir, notes);
  return 0;
}
