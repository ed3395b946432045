import { join } from "node:path";
import { accessProblem, findPrepared, type PreparedData, prepareTask } from "@mlproctor/data";
import { loadGrader } from "@mlproctor/grading";
import {
  findGpus,
  type Gpus,
  type Host,
  type PythonEnvironment,
  pythonEnvironment,
  unpackWheel,
} from "@mlproctor/sandbox";
import { atProfile, type Grader, type Profile, type Task, UserError } from "@mlproctor/sdk";
import { problemStatement } from "./problem-statement.ts";

/** A task with all that its runs need. */
export interface ReadyTask {
  task: Task;
  data: PreparedData;
  python: PythonEnvironment;
  /** Set if the task may use GPUs and the machine has some. */
  gpus?: Gpus;
  grader: Grader;
  problem: string;
}

/** What the user must do before a task can run, if its data cannot be fetched for them. */
export async function missingData(
  host: Host,
  task: Task,
  profile: Profile,
  options: { offline?: boolean } = {},
): Promise<string | undefined> {
  if (await findPrepared(host.home, task, profile)) return undefined;
  const problem = await accessProblem(task, host, options);
  const { id, profiles } = task.manifest;
  const size = profiles && profile === "full" ? " --profile full" : "";
  const command = `mlproctor prepare ${task.pack ? id : task.dir} --from FOLDER_OR_ARCHIVE${size}`;
  return (
    problem &&
    `The data of ${id} is not prepared, and cannot be downloaded: ${problem} — or if you have the files, run: ${command}`
  );
}

export function prepareData(
  host: Host,
  task: Task,
  profile: Profile,
  from?: string,
): Promise<PreparedData> {
  host.report(`Preparing the data of ${task.manifest.id}`);
  return prepareTask(task, {
    ...host,
    profile,
    from,
    unpackWheel: (requirement, into) => unpackWheel(host, requirement, into),
  });
}

/** The data most recently prepared, or else data that is prepared now. */
export async function currentData(host: Host, task: Task, profile: Profile): Promise<PreparedData> {
  const missing = await missingData(host, task, profile);
  if (missing) throw new UserError(missing);
  return (await findPrepared(host.home, task, profile)) ?? prepareData(host, task, profile);
}

export const taskAt = (task: Task, profile: Profile): Task => ({
  ...task,
  manifest: atProfile(task.manifest, profile),
});

export async function equipTask(
  host: Host,
  task: Task,
): Promise<Pick<ReadyTask, "python" | "gpus">> {
  const { python, resources } = task.manifest;
  return {
    python: await pythonEnvironment(
      host,
      python.requirements && join(task.dir, python.requirements),
    ),
    gpus: resources.gpu ? findGpus(host.env) : undefined,
  };
}

export async function readyTask(host: Host, original: Task, profile: Profile): Promise<ReadyTask> {
  const task = taskAt(original, profile);
  const grader = await loadGrader(task);
  // The data comes first: it is the likelier to fail, and PyTorch is a long download.
  const data = await currentData(host, task, profile);
  const equipment = await equipTask(host, task);
  return { task, data, ...equipment, grader, problem: problemStatement(task, equipment) };
}
