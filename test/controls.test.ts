import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { copyFixtureTask } from "@mlproctor/testkit";
import { expect, test } from "vitest";
import { eventsOf, newUser } from "./support/command-line.ts";
import { madeUpExperiment } from "./support/made-up-experiment.ts";

const description = "A knob";
const KNOBS = {
  width: { type: "integer", default: 3, min: 1, max: 1000, log: true, grows: true, description },
  depth: { type: "integer", default: 3, min: 1, max: 4, grows: true, description },
  size: { type: "choice", default: 16, choices: [8, 16, 24, 40, 64], grows: true, description },
  rate: { type: "number", default: 0.5, min: 0, max: 1, description },
};

/** Validation favours a low rate and the test rows a high one. `flaw` runs part of the way through. */
const starter = (flaw) => `
import json, time
knobs = json.load(open("knobs.json"))
ids = [line.split(",")[0] for line in open("data/test.csv")][1:]
open("submission.csv", "w").write("id,y\\n" + "".join(f"{it},{knobs['rate']}\\n" for it in ids))
${flaw}
json.dump({"score": knobs["rate"]}, open("validation.json", "w"))
`;

function knobTask(user, flaw = "") {
  const dir = copyFixtureTask(join(user.dir, "task"), { knobs: KNOBS, readOnly: ["notes.txt"] });
  writeFileSync(join(dir, "workspace", "train.py"), starter(flaw));
  writeFileSync(join(dir, "workspace", "notes.txt"), "Fixed.");
  return ["run", "--task", dir, "--baseline-seeds", "1"];
}

const stepsOf = (run) => eventsOf(run).filter(({ type }) => type === "step");
const settingsOf = (run) =>
  stepsOf(run).flatMap(({ action, input }) =>
    action === "Write File" ? JSON.parse(input.content) : [],
  );
const kept = (run) => JSON.parse(readFileSync(join(run.dir, "workspace", "knobs.json"), "utf8"));

test("scale-up doubles what grows, and random-search keeps the best on validation", async () => {
  const user = newUser();
  const flags = ["--agent", "scale-up,random-search", "--seeds", "2"];
  const { runs } = await user.json([...knobTask(user), ...flags]);
  const [scaled, first, , second] = runs;
  expect(settingsOf(scaled)).toEqual([{ width: 6, depth: 4, size: 40, rate: 0.5 }]);
  expect(settingsOf(first)).not.toEqual(settingsOf(second));
  for (const run of [first, second]) {
    const tried = settingsOf(run);
    expect(tried).toHaveLength(5);
    for (const { width, depth, size } of tried) {
      expect(Number.isInteger(width) && width >= 1 && width <= 1000 && depth <= 4).toBe(true);
      expect(KNOBS.size.choices).toContain(size);
    }
    const best = tried.reduce((a, b) => (b.rate < a.rate ? b : a));
    expect(kept(run)).toEqual(best);
    expect(run.score).toBeCloseTo(55 - best.rate);
    expect(run.capabilities).toEqual(["knobs"]);
    expect(stepsOf(run).every(({ observation }) => observation.ok)).toBe(true);
  }
});

test("the controls stay within the budget, and outlive settings that fail", async () => {
  const user = newUser();
  const flags = ["--agent", "scale-up,random-search", "--max-steps", "14", "--set", "trials=50"];
  const task = knobTask(user, 'assert knobs["width"] <= 5');
  const { runs } = await user.json([...task, ...flags, "--seeds", "3"]);
  for (const run of runs) {
    expect(run.outcome).toBe("scored");
    expect(kept(run).width).toBeLessThanOrEqual(5);
    expect(run.score).toBeCloseTo(55 - kept(run).rate);
  }
});

test("settings that would outlast the run are stopped in time for the defaults", async () => {
  const user = newUser();
  const task = knobTask(user, 'if (knobs["width"], knobs["rate"]) != (3, 0.5): time.sleep(600)');
  const flags = ["--agent", "scale-up,random-search", "--max-time", "16"];
  const { runs } = await user.json([...task, ...flags]);
  expect(runs).toHaveLength(2);
  for (const run of runs) {
    expect(settingsOf(run).length).toBeGreaterThan(1);
    expect(kept(run)).toEqual({ width: 3, depth: 3, size: 16, rate: 0.5 });
    expect(run).toMatchObject({ endedBy: "final-answer", score: 54.5 });
  }
});

test("a task with no knobs is skipped, with a word", async () => {
  const user = newUser();
  const plan = (tasks) =>
    user.mlproctor(["run", "--task", tasks, "--agent", "scale-up", "--dry-run"]);
  const [some, none] = await Promise.all([plan("cifar10,vectorization"), plan("vectorization")]);
  expect(some.stderr).toContain("scale-up skips what has no knobs: vectorization");
  expect(some.stdout).toContain("1 run planned");
  expect(none).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("has knobs") });
});

test("a report sets each agent against each task's best control", async () => {
  const user = newUser();
  const scores = {
    baseline: [100, 100],
    "scale-up": [70, 105],
    "random-search": [95, 80],
    strong: [55, 60],
    // A success on both tasks, and better than either control on average.
    weak: [80, 85],
  };
  const runs = Object.entries(scores).flatMap(([agent, byTask]) =>
    byTask.flatMap((score, at) =>
      Array.from({ length: 8 }, (_, seed) => ({ task: `t${at}`, agent, score: score + seed / 10 })),
    ),
  );
  const dir = madeUpExperiment(join(user.dir, "made-up"), runs);
  const [{ controls }, text] = await Promise.all([
    user.json(["report", dir]),
    user.mlproctor(["report", dir]),
  ]);
  expect(controls.map((it) => [it.contender, it.beatsBestControl])).toEqual([
    ["strong", true],
    ["weak", false],
  ]);
  expect(controls[1].tasks).toMatchObject([
    { task: "t0", control: "scale-up", ahead: false },
    { task: "t1", control: "random-search", ahead: false },
  ]);
  expect(text.stdout).toMatch(/strong +2 of 2 +progress 0\.35 .* yes/);
  expect(text.stdout).toMatch(/weak +0 of 2 .* no, it is worse/);
});
