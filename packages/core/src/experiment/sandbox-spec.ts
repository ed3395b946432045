import { availableParallelism } from "node:os";
import type { SandboxSpec } from "@mlproctor/sandbox";
import type { ReadyTask } from "./ready-task.ts";

export type SandboxedTask = Pick<ReadyTask, "task" | "data" | "python" | "gpus">;

/** What code gets on a task, be it the agent's or the grader's. */
export function sandboxSpec(
  { task, data, python, gpus }: SandboxedTask,
  { workspace, hidden, seed }: { workspace: string; hidden: readonly string[]; seed: number },
): SandboxSpec {
  const { manifest } = task;
  const sourceFiles = manifest.data.sources
    .filter(({ kind }) => kind === "python-package")
    .flatMap((source) => source.files.map(({ path }) => path));
  return {
    workspace,
    dataDir: data.publicDir,
    python,
    mask: [...sourceFiles, ...manifest.python.mask],
    hidden: [...hidden, task.dir, data.hiddenDir],
    variables: { MLPROCTOR_SEED: String(seed) },
    memoryMb: manifest.resources.memoryMb,
    diskMb: manifest.resources.diskMb,
    processes: manifest.resources.processes,
    threads: Math.min(manifest.resources.cpus, availableParallelism()),
    gpus,
  };
}
