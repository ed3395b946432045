import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { scratchFolder } from "@mlproctor/testkit";
import { zipSync } from "fflate";
import { Header } from "tar";
import { expect, onTestFinished, test } from "vitest";
import { findIn } from "./file-tree.ts";
import { openArchive } from "./open-archive.ts";

function tarOf(entries) {
  const blocks = entries.flatMap(({ content = "", ...fields }) => {
    const header = new Header({ type: "File", mode: 0o644, size: content.length, ...fields });
    header.encode();
    return [header.block, Buffer.from(content), Buffer.alloc(-content.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

function open(bytes) {
  const dir = scratchFolder(onTestFinished);
  writeFileSync(join(dir, "archive"), bytes);
  mkdirSync(join(dir, "scratch"));
  return { dir, tree: openArchive(join(dir, "archive"), "set", join(dir, "scratch")) };
}

test.each([
  ["tar", tarOf([{ path: "./renamed/raw/a.csv", content: "1" }])],
  ["ZIP", zipSync({ "renamed/raw/a.csv": Buffer.from("1"), "__MACOSX/x/a.csv": Buffer.from("") })],
])("finds a file in a %s archive whose outer folder has another name", async (_, bytes) => {
  const tree = await open(bytes).tree;
  expect(String(await tree.read(findIn(tree, { path: "outer/raw/a.csv" })))).toBe("1");
  expect(findIn(tree, { path: "outer/raw/b.csv" })).toBeUndefined();
});

test.each([
  ["tar", tarOf([{ path: "../../escaped", content: "x" }])],
  ["ZIP", zipSync({ "../../escaped": Buffer.from("x") })],
])("refuses a %s archive with a path that leads out", async (_, bytes) => {
  const { dir, tree } = open(bytes);
  await expect(tree).rejects.toThrow(/set cannot be used as a ZIP or tar archive/);
  expect(existsSync(join(dir, "escaped"))).toBe(false);
});

test("a tar archive's links are left out, and nothing is written through them", async () => {
  const outside = scratchFolder(onTestFinished);
  const tree = await open(
    tarOf([
      { path: "link", type: "SymbolicLink", linkpath: outside },
      { path: "link/file", content: "x" },
      { path: "pipe", type: "FIFO" },
    ]),
  ).tree;
  expect(tree.children("")).toEqual(["link"]);
  expect(existsSync(join(outside, "file"))).toBe(false);
});

test("refuses a tar archive that is cut short, or too large for the disk", async () => {
  const whole = tarOf([{ path: "a", content: randomBytes(50_000) }]);
  await expect(open(whole.subarray(0, 20_000)).tree).rejects.toThrow(/cannot be used/);
  await expect(open(tarOf([{ path: "a", size: 10 ** 15 }])).tree).rejects.toThrow(/has room for/);
});

test("notices a damaged entry of a ZIP archive", async () => {
  const bytes = Buffer.from(zipSync({ a: Buffer.from("the right text") }, { level: 0 }));
  bytes.write("wrong", bytes.indexOf("right"));
  await expect((await open(bytes).tree).read("a")).rejects.toThrow(
    /Cannot read a in set.*checksum/,
  );
});
