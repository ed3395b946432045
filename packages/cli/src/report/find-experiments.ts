import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { ExperimentFiles } from "@mlproctor/core";
import { UserError } from "@mlproctor/sdk";

const hasPlan = (dir: string): boolean => existsSync(join(dir, "plan.json"));

function foldersAt(path: string): string[] {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat) throw new UserError(`${path} does not exist.`);
  if (!stat.isDirectory()) throw new UserError(`${path} is a file. Give an experiment's folder.`);
  if (hasPlan(path)) return [path];
  const inner = readdirSync(path)
    .sort()
    .map((name) => join(path, name))
    .filter(hasPlan);
  if (inner.length > 0) return inner;
  const advice = existsSync(join(path, "result.json"))
    ? "It is one run's folder: give the experiment's, further up."
    : "MLAgentBench's logs must first go through `import mlagentbench-logs`.";
  throw new UserError(`${path} holds no experiment: it has no plan.json. ${advice}`);
}

/** The experiments in or under some folders. One that is there twice is taken once. */
export function findExperiments(
  paths: readonly string[],
  warn: (message: string) => void,
): ExperimentFiles[] {
  const found = new Map<string, ExperimentFiles>();
  for (const dir of paths.flatMap(foldersAt)) {
    const files = new ExperimentFiles(dir);
    const plan = JSON.stringify(files.plan);
    const twin = found.get(plan);
    if (!twin) found.set(plan, files);
    else if (twin.dir !== files.dir)
      warn(`${files.dir} is a copy of ${twin.dir}, and is left out.`);
  }
  return [...found.values()];
}
