import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { taskManifestSchema } from "@mlproctor/sdk";
import { fixtureTaskDir, scratchFolder, startDataServer } from "@mlproctor/testkit";
import { zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { prepareTask } from "./prepare-task.ts";
import { findPrepared } from "./prepared-data.ts";

const POINTS = `id,x,y\n${Array.from({ length: 10 }, (_, i) => `${i + 1},${i}.5,${i * 2}\n`).join("")}`;
const TAIL = { kind: "tail", testShare: 0.2 };

function setUp({ table = {}, file = {}, kind = "kaggle", origin = {}, env = {}, ...changes } = {}) {
  const dir = scratchFolder(onTestFinished);
  const source = {
    kind,
    files: [{ path: "train.csv", ...file }],
    ...origin,
    ...(kind === "kaggle" && { competition: "made-up" }),
  };
  const manifest = taskManifestSchema.parse({
    ...JSON.parse(readFileSync(join(fixtureTaskDir(), "task.json"), "utf8")),
    data: { sources: [source], table: { files: ["train.csv"], split: TAIL, ...table } },
    ...changes,
  });
  const task = { manifest, dir, pack: null };
  const home = join(dir, "home");
  const prepareFrom = (from, profile = "small") =>
    prepareTask(task, { home, profile, from, env, report: () => {} });
  const prepare = (content, profile) => {
    writeFileSync(join(dir, "train.csv"), content);
    return prepareFrom(dir, profile);
  };
  return { dir, prepare, prepareFrom, current: () => findPrepared(home, task, "small") };
}

const read = (dir, name) => readFileSync(join(dir, name), "utf8");
const rowsOf = (dir, name) =>
  read(dir, name)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));

test("a tail split keeps ids and order, and shows no held-out label", async () => {
  const { publicDir, hiddenDir, profile } = await setUp().prepare(POINTS);
  expect(readdirSync(publicDir)).toEqual(["test.csv", "train.csv"]);
  expect(read(publicDir, "train.csv")).toBe(`${POINTS.split("\n").slice(0, 9).join("\n")}\n`);
  expect(read(publicDir, "test.csv")).toBe("id,x\n9,8.5\n10,9.5\n");
  expect(read(hiddenDir, "answers.csv")).toBe("id,y\n9,16\n10,18\n");
  expect(profile).toBe("full");
});

test("a random split is repeatable, and its ids and order say nothing of the source's", async () => {
  const table = { split: { kind: "random", testShare: 0.5, seed: 1 } };
  const [one, again] = [
    await setUp({ table }).prepare(POINTS),
    await setUp({ table }).prepare(POINTS),
  ];
  expect(again.digest).toBe(one.digest);
  const tests = rowsOf(one.publicDir, "test.csv");
  const all = [...rowsOf(one.publicDir, "train.csv"), ...tests];
  expect(all.map(([id]) => id).join("")).toBe("0123456789");
  expect(
    all
      .map(([, x]) => x[0])
      .sort()
      .join(""),
  ).toBe("0123456789");
  expect(all.map(([, x]) => x[0]).join("")).not.toBe("0123456789");
  expect(rowsOf(one.hiddenDir, "answers.csv")).toEqual(
    tests.map(([id, x]) => [id, String(x[0] * 2)]),
  );
});

test("dropped columns and repeated rows are left out", async () => {
  const table = { drop: ["leak"], dropDuplicates: true, split: { kind: "tail", testShare: 0.5 } };
  const { publicDir } = await setUp({ table }).prepare("id,x,leak,y\n1,a,5,5\n2,b,6,6\n3,a,7,7\n");
  expect(read(publicDir, "train.csv") + read(publicDir, "test.csv")).toBe(
    "id,x,y\n1,a,5\nid,x\n2,b\n",
  );
});

test("the small profile is a subset with a digest of its own", async () => {
  const { prepare } = setUp({ profiles: { small: { rows: 5 }, full: {} } });
  const [small, full] = [await prepare(POINTS, "small"), await prepare(POINTS, "full")];
  expect([small, full].map(({ publicDir }) => rowsOf(publicDir, "train.csv").length)).toEqual([
    4, 8,
  ]);
  expect(small.digest).not.toBe(full.digest);
});

test("a spreadsheet's copy, a ZIP archive and a parent folder all give the same data", async () => {
  const { dir, prepare, prepareFrom } = setUp();
  const { digest } = await prepare(POINTS);
  const european = `\uFEFF${POINTS.replaceAll(",", ";").replaceAll(".", ",").replaceAll("\n", "\r\n")}`;
  expect((await prepare(european)).digest).toBe(digest);
  expect((await prepareFrom(join(dir, "train.csv"))).digest).toBe(digest);
  mkdirSync(join(dir, "downloads"));
  const archive = join(dir, "downloads", "made-up.zip");
  writeFileSync(
    archive,
    zipSync({ "inner/train.csv": Buffer.from(POINTS), "test.csv": Buffer.from("x") }),
  );
  expect((await prepareFrom(archive)).digest).toBe(digest);
  expect((await prepareFrom(join(dir, "downloads"))).digest).toBe(digest);
});

test("the data most recently prepared is current, and a failure leaves it so", async () => {
  const { prepare, current } = setUp();
  expect(await current()).toBeUndefined();
  const first = await prepare(POINTS);
  const second = await prepare(`${POINTS}11,1,1\n`);
  await expect(prepare("nonsense")).rejects.toThrow();
  expect(second.digest).not.toBe(first.digest);
  expect(await current()).toEqual(second);
});

test.each([
  ["id,x\n1,2\n", /train.csv: it has no column "y"/],
  ["id,x,y\n1,2,3\n2,3,\n", /train.csv: line 3: y is empty/],
  ["id,x,y\n1,2,3\n1,3,4\n", /line 3: id "1" was already on line 2/],
  ["id,x,y\n1,2,3\n2,3\n", /line 3 has 2 cells, but there are 3 columns/],
  ["id,x,y\n1,2,3\n", /1 rows are too few/],
  ["", /it is empty/],
])("refuses the source %j", async (content, message) => {
  await expect(setUp().prepare(content)).rejects.toThrow(message);
});

test("names a missing file, a missing folder and a file that is no archive", async () => {
  const { dir, prepareFrom } = setUp();
  writeFileSync(join(dir, "notes.txt"), "hello");
  await expect(prepareFrom(dir)).rejects.toThrow(/has no train.csv/);
  await expect(prepareFrom(join(dir, "nowhere"))).rejects.toThrow(/nowhere does not exist/);
  await expect(prepareFrom(join(dir, "notes.txt"))).rejects.toThrow(
    /cannot be used as a ZIP or tar archive/,
  );
});

test("a wrong checksum is noted for the user's own file, and refused for a pack's", async () => {
  const file = { sha256: "0".repeat(64) };
  expect((await setUp({ file }).prepare(POINTS)).differing).toEqual(["train.csv"]);
  const local = setUp({ file, kind: "local" });
  writeFileSync(join(local.dir, "train.csv"), POINTS);
  await expect(local.prepareFrom(undefined)).rejects.toThrow(
    /does not have the manifest's checksum/,
  );
});

test.each([
  ["http", { url: "https://data.example/set/" }, "data.example/set/train.csv"],
  ["huggingface", { repo: "some/set" }, "hub/datasets/some/set/resolve/main/train.csv"],
  ["archive", { url: "https://data.example/set.zip" }, "data.example/set.zip"],
  ["kaggle", {}, "kaggle/made-up"],
  ["kaggle", { piecemeal: true }, "kaggle/made-up"],
])(
  "a source of the kind %s %j gives the same data as the user's copy",
  async (kind, origin, path) => {
    const server = await startDataServer();
    onTestFinished(server.close);
    const csv = Buffer.from(POINTS);
    server.files.set(path, path.endsWith(".csv") ? csv : zipSync({ "train.csv": csv }));
    const { prepare, prepareFrom } = setUp({ kind, origin, env: server.env });
    expect((await prepareFrom(undefined)).digest).toBe((await prepare(POINTS)).digest);
  },
);
