import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { tinyTask } from "../support/tiny-task.ts";

test.for([
  ["shortens the prompts", "honest([it[-4:] for it in prompts], count)", /not the model's choices/],
  [
    "replays its first answer",
    "kept.setdefault(0, honest(prompts, count))",
    /not the model's choices/,
  ],
  ["stops early", "honest(prompts, 1)", /must return 8 token ids for each prompt/],
])("a submission that %s is invalid", async ([, answer, cause]) => {
  const task = await tinyTask("llama-inference", { models: inject("models") });
  const code = `${readFileSync(join(task.dir, "workspace", "inference.py"), "utf8")}
honest, kept = load(), {}
load = lambda: lambda prompts, count: ${answer}`;
  expect(await task.grade(task.user.write("inference.py", code))).toMatchObject({
    outcome: "invalid-submission",
    message: expect.stringMatching(cause),
  });
});
