import { mkdir, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { taskManifestSchema } from "@mlproctor/sdk";
import { beforeAll, describe, expect, test } from "vitest";

const FAMILIES = ["formula", "glyphs", "language", "cycles", "communities"].map(
  (name) => `fresh-${name}`,
);
const SEED = "5f1c0d9e7ab34c62";

/** The text of every public and hidden file of one instance, by its path. */
async function prepare(id: string, instanceSeed?: string): Promise<Record<string, string>> {
  const json = await readFile(new URL(`../../tasks/${id}/task.json`, import.meta.url), "utf8");
  const manifest = taskManifestSchema.parse(JSON.parse(json));
  const { default: preparer } = await import(`./${id}.ts`);
  const dir = await mkdtemp(join(tmpdir(), "mlproctor-test-"));
  try {
    const [publicDir, hiddenDir] = [join(dir, "public"), join(dir, "hidden")];
    await Promise.all([mkdir(publicDir), mkdir(hiddenDir)]);
    await preparer({ manifest, instanceSeed, publicDir, hiddenDir });
    const files: Record<string, string> = {};
    for (const part of ["public", "hidden"]) {
      for (const name of await readdir(join(dir, part))) {
        files[`${part}/${name}`] = await readFile(join(dir, part, name), "utf8");
      }
    }
    return files;
  } finally {
    await rm(dir, { recursive: true });
  }
}

describe.each(FAMILIES)("%s", (id) => {
  let files: Record<string, string>;
  const sameAsIn = (other: Record<string, string>) =>
    Object.keys(files).filter((path) => files[path] === other[path]);

  beforeAll(async () => {
    files = await prepare(id, SEED);
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(["public/train.csv", "public/test.csv", "hidden/answers.csv"]),
    );
  });

  test("one seed gives the same bytes twice", async () => {
    expect(sameAsIn(await prepare(id, SEED))).toEqual(Object.keys(files));
  });

  test("another seed changes every file", async () => {
    expect(sameAsIn(await prepare(id, "another"))).toEqual([]);
  });

  test("no file holds the seed", () => {
    expect(Object.entries(files).filter((file) => file.join().includes(SEED))).toEqual([]);
  });

  test("it is not prepared without a seed", async () => {
    await expect(prepare(id)).rejects.toThrow(`${id} is a fresh task`);
  });
});
