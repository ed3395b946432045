import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { taskManifestSchema } from "@mlproctor/sdk";
import { copyFixtureTask, scratchFolder } from "@mlproctor/testkit";
import { expect, onTestFinished, test } from "vitest";
import { loadTask } from "./load-task.ts";

const taskWith = (changes) => copyFixtureTask(scratchFolder(onTestFinished), changes);
const local = { kind: "local", files: [{ path: "points.csv" }] };
const table = { files: ["points.csv"], split: { kind: "tail", testShare: 0.25 } };

test("ajv fills in the same defaults as zod", () => {
  const dir = taskWith({});
  const written = JSON.parse(readFileSync(join(dir, "task.json"), "utf8"));
  expect(loadTask(dir, null).manifest).toEqual(taskManifestSchema.parse(written));
});

test.each([
  [{ title: undefined }, "title is missing"],
  [{ version: "1" }, 'version must be integer, but is "1"'],
  [{ id: "My Task" }, 'id must look like "house-price", but is "My Task"'],
  [{ modality: "audio" }, 'modality must be one of "tabular", "image"'],
  [{ budget: { step: 5 } }, "budget.step is not known; expected one of: steps, seconds"],
  [{ starter: "../points.csv" }, 'starter must look like "folder/file.csv"'],
  [{ starter: "main.py" }, "starter needs workspace/main.py, which does not exist"],
  [
    { metric: { name: "mae", direction: "up" } },
    'metric.direction must be one of "higher", "lower", but is "up"',
  ],
  [{ metric: { name: "mae", direction: "higher" } }, 'metric.direction must be "lower" for mae'],
  [{ metric: { name: "f1", direction: "higher" } }, "metric.name must be one of accuracy,"],
  [
    { metric: { name: "accuracy", direction: "higher" } },
    "submission.targets.0.type must be label or boolean",
  ],
  [
    { data: { sources: [{ kind: "ftp" }], table } },
    'data.sources.0.kind must be one of "python-package", "kaggle", "local", "http", "archive", "huggingface", but is "ftp"',
  ],
  [
    { data: { sources: [local], table: { ...table, split: { kind: "random", testShare: 0.5 } } } },
    "data.table.split.seed is missing",
  ],
  [
    { data: { sources: [local], table, publish: ["points.csv"] } },
    "data.publish must not name points.csv",
  ],
  [
    { knobs: { k: { type: "integer", default: 9, min: 1, max: 3, description: "K" } } },
    "knobs.k.default must be one of the values",
  ],
])("%j is reported in one line, with its file and field", (changes, problem) => {
  const dir = taskWith(changes);
  const { message } = loadTask(dir, null);
  expect(message).toContain(`${join(dir, "task.json")}: ${problem}`);
  expect(message).not.toContain("\n");
});

test("reads a manifest that Windows saved, and names the line of a syntax error", () => {
  const dir = taskWith({});
  const file = join(dir, "task.json");
  writeFileSync(
    file,
    Buffer.from(`\uFEFF${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  expect(loadTask(dir, null).manifest.id).toBe("line");
  writeFileSync(file, '{\n"id": "a",\n}');
  expect(loadTask(dir, null).message).toMatch(/is not valid JSON.*line 3/);
});
