import { currentData, gradeSubmission, selectTask } from "@mlproctor/core";
import type { Sandbox } from "@mlproctor/sandbox";
import type { ExperimentConfig, Profile } from "@mlproctor/sdk";
import { openRegistry } from "../open-registry.ts";
import { chooseSandbox } from "../run/choose-sandbox.ts";
import { print, printJson } from "../terminal.ts";
import { thisHost } from "../this-host.ts";

export async function grade(
  name: string,
  path: string,
  flags: { profile?: Profile; sandbox?: ExperimentConfig["sandbox"]; json?: boolean },
): Promise<number> {
  const task = selectTask(openRegistry(), name);
  const host = thisHost();
  const data = await currentData(host, task, flags.profile ?? "small");
  const sandbox = (): Promise<Sandbox> => chooseSandbox(host, flags.sandbox, { trusted: false });
  const signal = new AbortController().signal;
  const result = await gradeSubmission(task, data, path, { host, sandbox, signal });
  const { metric } = task.manifest;
  if (flags.json) printJson({ ...result, metric, profile: data.profile, dataDigest: data.digest });
  else if (result.outcome !== "scored") print(`${result.outcome}: ${result.message}`);
  else {
    const score = Number(result.score.toPrecision(7));
    print(`${metric.name} ${score} (${metric.direction} is better). ${result.message}`);
    for (const { message } of result.flags ?? []) print(`It needs review: ${message}`);
  }
  return result.outcome === "scored" ? 0 : 1;
}
