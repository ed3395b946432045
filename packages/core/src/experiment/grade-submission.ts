import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { PreparedData } from "@mlproctor/data";
import { loadGrader } from "@mlproctor/grading";
import type { Host, Sandbox } from "@mlproctor/sandbox";
import type { Grade, GradeContext, Task } from "@mlproctor/sdk";
import { Workspace } from "../workspace/workspace.ts";
import { equipTask, taskAt } from "./ready-task.ts";
import { type GradingMachine, runGrader } from "./run-grader.ts";
import { Slots } from "./slots.ts";

/** A file stands for the first one that the grader asks for. Any others lie beside it. */
function readerOf(path: string, data: PreparedData): GradeContext["read"] {
  const isFolder = statSync(path).isDirectory();
  const workspace = new Workspace(isFolder ? path : dirname(path), data.publicDir);
  let first: string | undefined;
  return (name, maxBytes) => {
    first ??= name;
    return workspace.readSubmitted(
      isFolder ? name : basename(name === first ? path : name),
      maxBytes,
    );
  };
}

/** Grades a file as if it were the task's submission, or a folder as if it were a workspace. */
export async function gradeSubmission(
  original: Task,
  data: PreparedData,
  path: string,
  machine: { host: Host; sandbox(): Promise<Sandbox>; signal: AbortSignal },
): Promise<Grade> {
  if (!existsSync(path)) {
    return { outcome: "no-submission", score: null, message: `${path} does not exist.` };
  }
  const { host, signal } = machine;
  const task = taskAt(original, data.profile);
  const equipOnce: GradingMachine["equip"] = async () => {
    const sandbox = await machine.sandbox();
    return { sandbox, ready: { task, data, ...(await equipTask(host, task, sandbox.python)) } };
  };
  let equipped: ReturnType<typeof equipOnce> | undefined;
  return runGrader(
    { task, data, grader: await loadGrader(task) },
    { read: readerOf(realpathSync(path), data), seed: 0 },
    { equip: () => (equipped ??= equipOnce()), slots: new Slots(1), hidden: [host.home], signal },
  );
}
