import { join } from "node:path";
import {
  accessProblem,
  findByDigest,
  findPrepared,
  loadTaskModule,
  type PreparedData,
  type PrepareOptions,
  prepareTask,
} from "@mlproctor/data";
import { loadGrader } from "@mlproctor/grading";
import {
  type ForeignPython,
  findGpus,
  type Gpus,
  type Host,
  type PythonEnvironment,
  pythonEnvironment,
  unpackWheel,
} from "@mlproctor/sandbox";
import {
  atProfile,
  type Grader,
  type PlannedTask,
  type Profile,
  type RunRules,
  type Service,
  type ServiceHandler,
  type Task,
  UserError,
} from "@mlproctor/sdk";
import { gradingPart, gradingPrivately } from "./feedback.ts";
import { problemStatement } from "./problem-statement.ts";

/** A task with all that its runs need. */
export interface ReadyTask {
  task: Task;
  data: PreparedData;
  python: PythonEnvironment;
  /** Set if the task may use GPUs and the machine has some. */
  gpus?: Gpus;
  /** The task's own HTTP service, if it has one. */
  service?: ServiceHandler;
  grader: Grader;
  /** Set with feedback: `grader` scores this part alone. */
  part?: "private";
  publicGrader?: Grader;
  problem(rules: RunRules): string;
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
  options: Pick<PrepareOptions, "from" | "into" | "instanceSeed"> = {},
): Promise<PreparedData> {
  host.report(`Preparing the data of ${task.manifest.id}`);
  return prepareTask(task, {
    ...host,
    profile,
    ...options,
    unpackWheel: (requirement, into) => unpackWheel(host, requirement, into),
  });
}

/** The data most recently prepared, unless it is of another instance than the one asked for. */
export async function currentData(
  host: Host,
  task: Task,
  profile: Profile,
  instanceSeed?: string,
): Promise<PreparedData> {
  const missing = await missingData(host, task, profile);
  if (missing) throw new UserError(missing);
  const data = await findPrepared(host.home, task, profile);
  const isOther = task.manifest.data.fresh && instanceSeed && instanceSeed !== data?.instanceSeed;
  return data && !isOther ? data : prepareData(host, task, profile, { instanceSeed });
}

/** The very data that an experiment was planned on, prepared again if it has left the cache. */
export async function plannedData(
  host: Host,
  task: Task,
  planned: PlannedTask,
): Promise<PreparedData> {
  const { id, version, profile, dataDigest: digest, instanceSeed } = planned;
  if (task.manifest.version !== version) {
    throw new UserError(
      `The experiment used version ${version} of ${id}, but ${task.dir} has version ${task.manifest.version}. Install the earlier pack.`,
    );
  }
  const data =
    (await findByDigest(host.home, { task: id, profile, digest, instanceSeed })) ??
    (await currentData(host, task, profile, instanceSeed));
  if (data.digest === digest) return data;
  throw new UserError(
    `The experiment used the data ${digest} of ${id}, but this machine has ${data.digest}. With the same source files, run: mlproctor prepare ${id} --profile ${profile} --from FOLDER_OR_ARCHIVE`,
  );
}

export const taskAt = (task: Task, profile: Profile): Task => ({
  ...task,
  manifest: atProfile(task.manifest, profile),
});

export async function equipTask(
  host: Host,
  { task, data }: Pick<ReadyTask, "task" | "data">,
  foreign?: ForeignPython,
): Promise<Pick<ReadyTask, "python" | "gpus" | "service">> {
  const { manifest, dir: taskDir } = task;
  const { python, resources, services } = manifest;
  const { profile, publicDir, hiddenDir } = data;
  const serve = services?.module ? await loadTaskModule<Service>(task, services.module) : undefined;
  return {
    service: await serve?.({ manifest, taskDir, profile, publicDir, hiddenDir }),
    python: await pythonEnvironment(
      host,
      python.requirements && join(task.dir, python.requirements),
      foreign,
    ),
    gpus: resources.gpu ? findGpus(host.env) : undefined,
  };
}

/** `size` is a profile, or the entry of a plan whose data is wanted. */
export async function readyTask(
  host: Host,
  original: Task,
  size: Profile | PlannedTask,
  foreign?: ForeignPython,
  instanceSeed?: string,
): Promise<ReadyTask> {
  const task = taskAt(original, typeof size === "string" ? size : size.profile);
  const grader = await loadGrader(task);
  // The data comes first: it is the likelier to fail, and PyTorch is a long download.
  const data = await (typeof size === "string"
    ? currentData(host, task, size, instanceSeed)
    : plannedData(host, task, size));
  const equipment = await equipTask(host, { task, data }, foreign);
  const problem = problemStatement(task, equipment.python);
  const ready = { task, data, ...equipment, grader, problem };
  return typeof size !== "string" && size.part ? withFeedback(ready) : ready;
}

/** The task as an experiment with feedback grades it, its baseline and its reference included. */
export function withFeedback(ready: ReadyTask): ReadyTask {
  if (ready.part) return ready;
  const [grader, publicGrader] = [
    gradingPrivately(ready.grader),
    gradingPart(ready.grader, "public"),
  ];
  return { ...ready, part: "private", grader, publicGrader };
}
