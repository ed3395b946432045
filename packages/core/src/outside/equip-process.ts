import { mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import {
  type Host,
  type PythonEnvironment,
  pythonEnvironment,
  type Sandbox,
} from "@mlproctor/sandbox";
import { type ProcessNeeds, UsageError } from "@mlproctor/sdk";
import type { Job } from "../run/run-services.ts";
import { programFiles } from "./program-files.ts";

export interface ProcessEquipment {
  program?: { dir: string; files: string[] };
  python?: PythonEnvironment;
}

async function equip(
  host: Host,
  { files, requirements }: ProcessNeeds,
  sandbox: Sandbox,
): Promise<ProcessEquipment> {
  const program =
    files === undefined ? undefined : { dir: await realpath(files), files: programFiles(files) };
  if (requirements === undefined) return { program };
  const scratch = await mkdtemp(join(tmpdir(), "mlproctor-agent-"));
  try {
    const file = join(scratch, "requirements.txt");
    await writeFile(file, requirements);
    return { program, python: await pythonEnvironment(host, file, sandbox.python) };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Makes ready what the jobs' own programs need, so that nothing is found missing after a token is paid for. */
export async function equipJobs(host: Host, jobs: readonly Job[], sandbox: Sandbox): Promise<void> {
  const made = new Map<string, ProcessEquipment>();
  for (const job of jobs.filter(({ planned }) => planned.capabilities.includes("process"))) {
    const needs = job.agent.processNeeds?.(job.planned.options) ?? {};
    const key = JSON.stringify(needs);
    job.equipment = made.get(key) ?? (await equip(host, needs, sandbox));
    made.set(key, job.equipment);
    const { dir } = job.equipment.program ?? {};
    if (!dir) continue;
    for (const secret of [job.ready.task.dir, await realpath(job.ready.data.hiddenDir)]) {
      if (
        (dir + sep).startsWith(secret + sep) ||
        (secret.startsWith(dir + sep) && !secret.slice(dir.length).includes(`${sep}.`))
      )
        throw new UsageError(
          `${dir} would show ${secret} to the agent. Give its program a folder of its own.`,
        );
    }
  }
}
