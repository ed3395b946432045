import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "@mlproctor/data";
import { metrics } from "@mlproctor/grading";
import type { Gpus, PythonEnvironment } from "@mlproctor/sandbox";
import type { SubmissionShape, Task } from "@mlproctor/sdk";
import { prompt } from "../actions/ask-model.ts";

const TYPE_WORDS = {
  number: "a number",
  boolean: "True or False",
  label: "a class label",
  ranking: "class labels parted by spaces, the likeliest first",
  mask: "runs of pixels, or `-` for none",
};

const JUDGING = {
  relative:
    "You are compared with the untouched starter, and you will not see your score, so judge your changes on a validation split.",
  "pass-fail": "An answer passes or fails, and you will not be told which, so try it yourself.",
};

function describeSubmission({ file, id, targets }: SubmissionShape): string {
  const columns = targets.map(({ column, type }) => `\`${column}\` (${TYPE_WORDS[type]})`);
  return `Leave \`${file}\` in the workspace: a CSV file with the columns \`${id.column}\`, ${columns.join(", ")}, and one row for each test id, in any order.`;
}

function installedPackages({ dir, sitePackages }: PythonEnvironment): string[] {
  return readdirSync(join(dir, sitePackages))
    .flatMap((name) => /^(.+)-([^-]+)\.dist-info$/.exec(name)?.slice(1).join(" ") ?? [])
    .map((name) => name.replaceAll("_", "-"))
    .filter((name) => !/^(nvidia|cuda)-/.test(name))
    .sort();
}

/** The task's own problem.md, and what follows from its manifest. */
export function problemStatement(
  { manifest, dir }: Task,
  { python, gpus }: { python: PythonEnvironment; gpus?: Gpus },
): string {
  const { metric, submission, resources, budget, rules } = manifest;
  const meaning = manifest.grader ? undefined : metrics.get(metric.name)?.meaning;
  const limits = [
    `${resources.cpus} processor${resources.cpus === 1 ? "" : "s"}`,
    `${resources.memoryMb} MB of memory`,
    `${resources.diskMb} MB for the workspace`,
    ...(resources.gpu ? [gpus ? "a GPU" : "no GPU"] : []),
    ...(budget.actionSeconds ? [`${budget.actionSeconds} seconds`] : []),
  ];
  return prompt("problem", {
    problem: decodeText(readFileSync(join(dir, "problem.md"))).trim(),
    submission: submission ? describeSubmission(submission) : "Leave what is asked for above.",
    metric: meaning ? `${metric.name}, ${meaning}` : metric.name,
    direction: metric.direction === "higher" ? "Higher" : "Lower",
    judging: JUDGING[manifest.scoring ?? "relative"],
    starter: manifest.starter,
    knobs:
      Object.keys(manifest.knobs).length > 0 ? " It reads its settings from `knobs.json`." : "",
    packages: installedPackages(python).join(", ") || "the standard library only",
    limits: new Intl.ListFormat("en-GB").format(limits),
    rules: rules.length > 0 ? `\n\n## Rules\n\n${rules.map((rule) => `- ${rule}`).join("\n")}` : "",
  });
}
