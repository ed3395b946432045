import { readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { listFiles } from "@mlproctor/data";
import type { GradeContext, Grader } from "@mlproctor/sdk";
import { catchingFaults, requireSubmitted, SubmissionFault } from "./submission-fault.ts";

const MAX_SUBMITTED_BYTES = 2 ** 28;
const MAX_HIDDEN_MIB = 1024;
const MAX_SECONDS = 1800;

async function filesFor(context: GradeContext, grader: string): Promise<Record<string, Buffer>> {
  const { manifest, hiddenDir, taskDir } = context;
  const files: Record<string, Buffer> = {};
  for (const path of manifest.submitted ?? [manifest.submission?.file ?? "submission.csv"])
    files[`submission/${path}`] = await requireSubmitted(context, path, MAX_SUBMITTED_BYTES);
  let bytes = 0;
  for (const path of await listFiles(hiddenDir)) {
    bytes += (await stat(join(hiddenDir, path))).size;
    if (bytes > MAX_HIDDEN_MIB * 2 ** 20)
      throw new Error(`A Python grader can have ${MAX_HIDDEN_MIB} MiB of hidden files at most.`);
    files[`scripts/${path}`] = await readFile(join(hiddenDir, path));
  }
  files[`scripts/${basename(grader)}`] = await readFile(join(taskDir, grader));
  files["score.py"] = await readFile(new URL("../python/score.py", import.meta.url));
  return files;
}

/**
 * Calls a Python file's `get_score(folder)` in a sandbox that has the hidden files and the declared
 * files of the submission. It must treat those as data: whatever it runs can read the answers.
 */
export function pythonGrader(path: string): Grader {
  return catchingFaults(async (context) => {
    const { metric, links = {} } = context.manifest;
    const command = ["python", "score.py", basename(path), JSON.stringify(links)];
    const child = await context.start(await filesFor(context, path), command);
    child.stdin.destroy();
    let complaint = "";
    child.stderr.on("data", (chunk: Buffer) => {
      complaint = (complaint + chunk).slice(-1000);
    });
    const timer = setTimeout(child.kill, MAX_SECONDS * 1000);
    const [verdict, { exitCode, exceeded }] = await Promise.all([
      text(child.stdout),
      child.exited,
    ]).finally(() => clearTimeout(timer));
    if (exceeded) throw new SubmissionFault(`grading it went over the task's limit on ${exceeded}`);
    if (exitCode !== 0) {
      const reason =
        exitCode === 137
          ? `it took over ${MAX_SECONDS} seconds`
          : complaint.trim().split("\n").at(-1);
      throw new Error(`The grader ${path} failed: ${reason}`);
    }
    const { score: written, fault }: { score?: string; fault?: string } = JSON.parse(verdict);
    const score = Number(written);
    if (fault) throw new SubmissionFault(`the grader raised ${fault}`);
    if (!Number.isFinite(score)) throw new SubmissionFault(`its score is ${written}`);
    return {
      outcome: "scored",
      score,
      metrics: { [metric.name]: score },
      message: `Scored by ${path}.`,
    };
  });
}
