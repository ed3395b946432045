import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { missingData, type Registry, registryProblems } from "@mlproctor/core";
import { ModelPool } from "@mlproctor/models";
import {
  execute,
  findGpus,
  findSandbox,
  findUv,
  type Host,
  pythonEnvironment,
} from "@mlproctor/sandbox";
import { messageOf } from "@mlproctor/sdk";
import { openRegistry } from "../open-registry.ts";
import { print } from "../terminal.ts";
import { thisHost } from "../this-host.ts";

type Finding = [status: "ok" | "note" | "FAIL", text: string];

async function withScratch<Result>(
  host: Host,
  use: (dir: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(host.home, { recursive: true });
  const dir = await mkdtemp(join(host.home, "doctor-"));
  return use(dir).finally(() => rm(dir, { recursive: true, force: true }));
}

async function checkPython(host: Host): Promise<Finding[]> {
  const { version } = await pythonEnvironment(host);
  return [["ok", `Python ${version}, with ${await findUv(host)}`]];
}

async function trySandbox(host: Host, kind: "bubblewrap" | "container"): Promise<Finding> {
  const search = await findSandbox(host, kind);
  if ("problem" in search) return ["FAIL", `${search.problem}. ${search.fix}`];
  const { sandbox, description } = search;
  const python = await pythonEnvironment(host, undefined, sandbox.python);
  const { exitCode, stderr } = await withScratch(host, (dir) => {
    const limits = { memoryMb: 512, diskMb: 16, processes: 16, threads: 1 };
    const session = sandbox.open({
      workspace: dir,
      dataDir: dir,
      python,
      mask: [],
      hidden: [],
      variables: {},
      ...limits,
    });
    return execute(session, ["python", "-c", "import json"], AbortSignal.timeout(30_000));
  });
  return exitCode === 0
    ? ["ok", `${description} runs Python`]
    : [
        "FAIL",
        `Python does not run in ${description}: ${stderr.trim()} Set MLPROCTOR_PYTHON to another one.`,
      ];
}

/** One kind that works is enough. */
async function checkSandbox(host: Host): Promise<Finding[]> {
  const findings = [await trySandbox(host, "bubblewrap"), await trySandbox(host, "container")];
  const hasOne = findings.some(([status]) => status === "ok");
  return findings.map(([status, text]) => [hasOne && status === "FAIL" ? "note" : status, text]);
}

function checkPlugins(registry: Registry): Finding[] {
  const tasks = registry.packs.flatMap((pack) => pack.tasks);
  return [
    [
      "ok",
      `${registry.packs.length} packs, ${tasks.length} tasks, ${registry.agents.length} agents`,
    ],
    ...registryProblems(registry).map((problem): Finding => ["FAIL", problem]),
  ];
}

async function checkData(host: Host, registry: Registry): Promise<Finding[]> {
  const tasks = registry.packs.flatMap((pack) => pack.tasks);
  const missing = await Promise.all(
    tasks.map((task) => missingData(host, task, "small", { offline: true })),
  );
  const notes = missing.flatMap((text): Finding[] => (text ? [["note", text]] : []));
  return notes.length > 0 ? notes : [["ok", "every task's data is prepared or can be fetched"]];
}

function checkModels(host: Host): Finding[] {
  const pool = new ModelPool({ env: host.env });
  return ["openai/NAME", "anthropic/NAME", "compatible/NAME"].map((name) => {
    const missing = pool.missingSetting(name);
    return missing ? ["note", missing] : ["ok", `${name} has its settings (no call was made)`];
  });
}

export async function doctor(): Promise<number> {
  const host = thisHost();
  const registry = openRegistry();
  const checks: Record<string, () => Promise<Finding[]>> = {
    node: async () => [["ok", `Node ${process.versions.node}`]],
    cache: () => withScratch(host, async () => [["ok", host.home]]),
    python: () => checkPython(host),
    sandbox: () => checkSandbox(host),
    gpu: async () => [
      findGpus(host.env)
        ? ["ok", "NVIDIA devices are there"]
        : ["note", "none; every task also runs without"],
    ],
    plugins: async () => checkPlugins(registry),
    data: () => checkData(host, registry),
    models: async () => checkModels(host),
  };
  let exitCode = 0;
  for (const [subject, check] of Object.entries(checks)) {
    const findings = await check().catch((error: unknown): Finding[] => [
      ["FAIL", messageOf(error)],
    ]);
    for (const [status, text] of findings) {
      print(`${status.padEnd(5)} ${subject.padEnd(8)} ${text}`);
      if (status === "FAIL") exitCode = 1;
    }
  }
  return exitCode;
}
