import { join } from "node:path";
import { copyFixtureTask } from "@mlproctor/testkit";
import { expect, inject, test } from "vitest";
import { newUser } from "./support/command-line.ts";

/** A project that depends on a pack, an agent and a broken plugin of its own. */
function userWithPlugins() {
  const user = newUser();
  user.write("package.json", {
    name: "mine",
    dependencies: { "my-pack": "1", "not-installed": "1" },
    devDependencies: { "@me/agent": "1", "too-new": "1" },
  });
  user.write("node_modules/my-pack/package.json", {
    name: "my-pack",
    mlproctor: { contract: 1, pack: { name: "lines" } },
  });
  copyFixtureTask(join(user.dir, "node_modules/my-pack/tasks/line"));
  const options = { properties: { guess: { type: "number", default: 0 } } };
  const agents = [
    { name: "guesser", description: "Guesses", module: "agent.mjs", model: "none", options },
  ];
  user.write("node_modules/@me/agent/package.json", {
    name: "@me/agent",
    mlproctor: { contract: 1, agents },
  });
  user.write(
    "node_modules/@me/agent/agent.mjs",
    `console.error("guesser loaded");
    export default { async run({ act }, { guess }) {
      const content = "id,y\\n" + [16, 17, 18, 19, 20].map((id) => id + "," + guess).join("\\n");
      await act("Write File", { file_name: "submission.csv", content });
    } };`,
  );
  user.write("node_modules/too-new/package.json", {
    name: "too-new",
    mlproctor: { contract: 2, pack: { name: "future" } },
  });
  return user;
}

test("the built-in tasks are listed", async () => {
  const tasks = await newUser().json(["list", "tasks"]);
  expect(
    tasks
      .filter(({ pack }) => pack !== "ml-bench" && pack !== "starter")
      .map(({ pack, id, modality, metric }) => `${pack} ${id} ${modality} ${metric}`),
  ).toEqual([
    "canonical cifar10 image accuracy",
    "canonical imdb text accuracy",
    "canonical ogbn-arxiv graph accuracy",
    "classic-kaggle house-price tabular mae",
    "classic-kaggle spaceship-titanic tabular accuracy",
    "code-improvement llama-inference code relative-time",
    "code-improvement vectorization code relative-time",
    "current-research babylm text word-perplexity",
    "current-research clrs graph pointer-accuracy",
    "kaggle-challenges fathomnet image map@20",
    "kaggle-challenges feedback text mcrmse",
    "kaggle-challenges identify-contrails image dice",
    "kaggle-challenges parkinsons-disease time-series smape+1",
    "llm-tools bibtex-generation text f1",
    "llm-tools literature-review-tool text f1",
  ]);
});

test("a project's plugins are listed with their options, and none of their code is loaded", async () => {
  const { stdout, stderr, exitCode } = await userWithPlugins().mlproctor(["list", "agents"]);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^guesser: Guesses.*\n {2}--set guess=0$/m);
  expect(stdout).toMatch(/^research: .*--set retrieval=false/ms);
  expect(stderr).toMatch(
    /^warning: .*too-new\/package\.json, field mlproctor: contract must be 1, but is 2: .* Upgrade mlproctor, .*too-new$/,
  );
});

test("a project's agent runs on a project's pack, by name or by folder, beside a broken plugin", async () => {
  const user = userWithPlugins();
  for (const [pack, agent] of [
    ["lines", "guesser"],
    ["node_modules/my-pack", "./node_modules/@me/agent"],
  ]) {
    const { runs } = await user.json([
      "run",
      "--pack",
      pack,
      "--agent",
      `${agent},baseline`,
      "--set",
      "guess=55",
    ]);
    expect(runs).toMatchObject([
      { task: "line", agent: "guesser", variant: "guess=55", score: 3.6, success: true },
      { task: "line", agent: "baseline", variant: "default", score: 30, success: false },
    ]);
  }
  expect(await user.mlproctor(["run", "--pack", "future"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("contract must be 1"),
  });
});

test("a broken task stops its own pack from running whole, but hides no other task", async () => {
  const user = userWithPlugins();
  copyFixtureTask(join(user.dir, "node_modules/my-pack/tasks/bent"), { id: "bent", version: 0 });
  expect((await user.json(["list", "tasks"])).map(({ id }) => id)).toContain("line");
  for (const args of [
    ["--pack", "lines"],
    ["--task", "bent"],
  ]) {
    expect(await user.mlproctor(["run", ...args])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/bent\/task.json: version must be > 0/),
    });
  }
  expect((await user.json(["run", "--task", "line", "--agent", "reference"])).runs[0].score).toBe(
    0,
  );
});

test.skipIf(inject("noSandbox"))(
  "doctor passes on a sound set-up, and names a broken plugin",
  async () => {
    const sound = await newUser().mlproctor(["doctor"]);
    expect(sound).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/^ok +sandbox +bubblewrap/m),
    });
    const unsound = await userWithPlugins().mlproctor(["doctor"]);
    expect(unsound).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/^FAIL +plugins .*too-new/m),
    });
  },
);
