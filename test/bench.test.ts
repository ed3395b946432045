import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { CHECKOUT, eventsOf, newUser, observationsOf, scripted } from "./support/command-line.ts";
import { modelServer, solver } from "./support/model-scripts.ts";

describe.skipIf(inject("noSandbox"))("the starter pack, on its real data", () => {
  const cleanUps = [];
  let user = null;
  let first = null;
  beforeAll(async () => {
    user = newUser((cleanUp) => cleanUps.push(cleanUp));
    first = await user.mlproctor(["run"]);
    return () => cleanUps.map((cleanUp) => cleanUp());
  }, 600_000);

  test("plain `run` prints a table in which every reference succeeds", () => {
    expect(first.exitCode, first.stderr).toBe(0);
    const lines = first.stdout.trim().split("\n");
    expect(lines[0].split(/ +/)).toEqual([
      "task",
      "metric",
      "agent",
      "baseline",
      "score",
      "improvement",
      "success",
      "steps",
      "tokens",
      "time",
    ]);
    const references = lines.filter((line) => / reference .* \+\d\d\.\d% +1\/1 /.test(line));
    expect(references.map((line) => line.split(" ")[0])).toEqual([
      "bike-rentals",
      "digits",
      "news-topics",
    ]);
    expect(lines.filter((line) => / baseline +\d.*± .* [01]\/1 /.test(line))).toHaveLength(3);
    expect(lines.at(-1)).toMatch(/--agent research --model \w+\//);
    expect(first.stderr).toMatch(/^\[6\/6\] /m);
    expect(first.stdout + first.stderr).not.toContain("\u001b");
  });

  test("the baseline is cached, its seeds are its own, and a seed gives its score again", async () => {
    const args = ["run", "--task", "digits", "--agent", "baseline", "--seeds", "2", "--json"];
    const { stdout, stderr } = await user.mlproctor(args);
    const { runs, baselines } = JSON.parse(stdout);
    expect(stderr).not.toMatch(/Measuring the baseline|Preparing|Building/);
    expect(baselines[0].scores).toHaveLength(5);
    expect(new Set(baselines[0].scores).size).toBeGreaterThan(1);
    expect(runs.filter(({ seed }) => baselines[0].seeds.includes(seed))).toEqual([]);
    expect(first.stderr).toContain(
      `digits · baseline · seed 0: error-rate ${runs[0].score.toFixed(4)}`,
    );
    expect(
      JSON.parse(readFileSync(join(runs[0].dir, "workspace/validation.json"), "utf8")).score,
    ).toBeLessThan(0.2);
  });

  test("no task's source data can be loaded in the sandbox", async () => {
    const attempts = [
      ["Python REPL", { command: "from sklearn.datasets import load_digits; load_digits()" }],
      [
        "Execute Command",
        {
          command:
            "find / -size +0 \\( -name 'digits.csv*' -o -name 'Bikeshare*' -o -name 'reuters*' \\) 2>/dev/null; true",
        },
      ],
    ];
    const { runs } = await user.json(["run", "--task", "digits", ...scripted(user, attempts)]);
    expect(observationsOf(runs[0])).toEqual([
      expect.stringContaining("PermissionError"),
      "It finished and printed nothing.",
    ]);
  });

  test.each([
    ["openai/made-up", "responses"],
    ["anthropic/made-up", "messages"],
    ["compatible/made-up", "chat"],
  ])("research reads, edits, runs and answers through %s", async (model, api) => {
    const server = await modelServer(
      solver(readFileSync(join(CHECKOUT, "tasks/starter/tasks/digits/reference/train.py"), "utf8")),
    );
    const { runs } = await user.json(
      ["run", "--task", "digits", "--agent", "research", "--model", model],
      server.env,
    );
    const [run] = runs;
    expect(run).toMatchObject({
      model,
      outcome: "scored",
      endedBy: "final-answer",
      steps: 4,
      success: true,
    });
    expect(observationsOf(run)[2]).toMatch(/^validation error rate/);
    // The score is that of the script that ran, not the one that the model claims.
    expect(first.stderr).toContain(
      `digits · reference · seed 0: error-rate ${run.score.toFixed(4)}`,
    );
    expect(server.requests.map((it) => it.api)).toEqual(Array(6).fill(api));
    expect(run.usage).toMatchObject({
      input: 600,
      output: 60,
      costUsd: null,
      byRole: { main: { calls: 4 }, fast: { calls: 1 }, edit: { calls: 1 } },
    });
    expect(JSON.stringify(eventsOf(run))).not.toMatch(/made-up-\w+-key/);
  });
});
