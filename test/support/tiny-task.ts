import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startDataServer } from "@mlproctor/testkit";
import { onTestFinished } from "vitest";
import { CHECKOUT, newUser } from "./command-line.ts";
import { MADE_UP_SOURCES } from "./made-up-sources.ts";

const TINY_SETTINGS = {
  "identify-contrails": { train: 4, test: 2 },
  clrs: { trainGraphs: 40, testGraphs: 4, testNodes: 20 },
  "llama-inference": { prompts: 4, longestPrompt: 24, newTokens: 8, rounds: 1, calls: 2 },
  vectorization: { rounds: 1, calls: 1 },
};

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

export function taskFolder(id) {
  const packs = join(CHECKOUT, "tasks");
  return readdirSync(packs)
    .map((pack) => join(packs, pack, "tasks", id))
    .find((dir) => existsSync(dir));
}

/**
 * A user with a copy of a built-in task, whose sources are made up and served from loopback. The
 * copy differs in its checksums, sizes and processors. `models` is a folder of stand-ins for its weights.
 */
export async function tinyTask(id, { models, settings, afterTest = onTestFinished } = {}) {
  const server = await startDataServer();
  afterTest(server.close);
  for (const [path, bytes] of Object.entries(MADE_UP_SOURCES[id]?.() ?? {}))
    server.files.set(path, bytes);
  const user = newUser(afterTest);
  Object.assign(user.env, server.env);

  const pack = join(taskFolder(id), "..", "..");
  const dir = join(user.dir, "pack", "tasks", id);
  cpSync(taskFolder(id), dir, { recursive: true });
  for (const name of ["dist", "requirements", "requirements.txt"])
    symlinkSync(join(pack, name), join(user.dir, "pack", name));

  const manifest = JSON.parse(readFileSync(join(dir, "task.json"), "utf8"));
  for (const source of manifest.data.sources ?? []) {
    if (source.sha256) source.sha256 = sha256(server.files.get(source.url.replace("https://", "")));
  }
  for (const { name, repo, revision, files } of manifest.data.weights ?? []) {
    for (const file of files) {
      const bytes = models ? readFileSync(join(models, name, file.path)) : Buffer.from("{}");
      server.files.set(`hub/${repo}/resolve/${revision}/${file.path}`, bytes);
      file.sha256 = sha256(bytes);
    }
  }
  manifest.resources = { ...manifest.resources, cpus: 1 };
  const size = manifest.profiles?.small ?? manifest;
  size.settings = { ...size.settings, ...TINY_SETTINGS[id], ...settings };
  if (id === "clrs") {
    manifest.knobs.steps.default = 200;
    const knobs = join(dir, "reference", "knobs.json");
    writeFileSync(
      knobs,
      JSON.stringify({ ...JSON.parse(readFileSync(knobs, "utf8")), steps: 200 }),
    );
  }
  writeFileSync(join(dir, "task.json"), JSON.stringify(manifest));

  return {
    user,
    server,
    dir,
    /** Prepares the data, and returns its two folders. */
    async prepare(...flags) {
      const { stdout, stderr, exitCode } = await user.mlproctor(["prepare", dir, ...flags]);
      if (exitCode !== 0) throw new Error(stderr);
      const publicDir = / in (.*)$/.exec(stdout)[1];
      return { publicDir, hiddenDir: join(publicDir, "..", "hidden"), stderr };
    },
    /** The grade of a file or a folder, whatever its outcome. */
    async grade(path) {
      const { stdout, stderr } = await user.mlproctor(["grade", dir, path, "--json"]);
      if (!stdout) throw new Error(stderr);
      return JSON.parse(stdout);
    },
  };
}
