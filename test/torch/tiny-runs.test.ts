import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { tinyTask } from "../support/tiny-task.ts";

// Each bound is one that guessing, or files that the grader misread, would not meet. Three
// scenes teach too little to have one, and a tiny model's speed means nothing.
test.concurrent.for([
  ["cifar10", 0.2],
  ["imdb", 0.6],
  ["ogbn-arxiv", 0.5],
  ["fathomnet", 0.7],
  ["feedback", 1.2],
  ["identify-contrails", -Infinity],
  ["clrs", 0.4],
  ["babylm", 100],
  ["llama-inference", Infinity],
])(
  "%s goes from its download through starter and reference to a score",
  async ([id, bound], { onTestFinished }) => {
    const { user, dir } = await tinyTask(id, {
      models: inject("models"),
      afterTest: onTestFinished,
    });
    const { runs, baselines } = await user.json([
      "run",
      "--task",
      dir,
      "--agent",
      "reference",
      "--baseline-seeds",
      "1",
    ]);
    const [{ outcome, message, score, metric, dir: runDir }] = runs;
    expect(outcome, message).toBe("scored");
    expect(Number.isFinite(baselines[0].scores[0])).toBe(true);
    expect(metric.direction === "higher" ? score > bound : score < bound, `${score}`).toBe(true);
    expect(JSON.parse(readFileSync(join(runDir, "workspace", "validation.json"), "utf8"))).toEqual({
      score: expect.any(Number),
    });
  },
);
