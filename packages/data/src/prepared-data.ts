import { existsSync, statSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Profile, Task } from "@mlproctor/sdk";
import { UserError } from "@mlproctor/sdk/errors";
import { digestFile, digestFolder, digestText } from "./digest.ts";
import { weightsOf } from "./sources/place-weights.ts";

/** The contents of `current.json`, which names the data most recently prepared. */
export interface PreparedStamp {
  formatVersion: 1;
  task: string;
  profile: Profile;
  digest: string;
  preparedAt: string;
  /** The seed that a fresh task's data was drawn from. */
  instanceSeed?: string;
  /** Supplied files that differ from the manifest's checksums. */
  differing: string[];
}

export interface PreparedData extends PreparedStamp {
  publicDir: string;
  hiddenDir: string;
}

/** A task of one size has only the `full` profile. */
export const effectiveProfile = ({ manifest }: Task, asked: Profile): Profile =>
  manifest.profiles ? asked : "full";

/**
 * The cache folder for one way of preparing a task. Its name covers what shapes the data, so an
 * edited manifest never meets stale files. It leaves out where sources come from, so that a pack
 * can add a checksum or a mirror without orphaning what users have prepared. For the same reason
 * it leaves out a preparer that lies outside the task's folder: the task's version stands for it.
 */
export async function recipeFolder(home: string, task: Task, profile: Profile): Promise<string> {
  const { id, version, data, submission, profiles, settings } = task.manifest;
  const ownFiles = data.sources
    .flatMap((source) => (source.kind === "local" ? source.files.map(({ path }) => path) : []))
    .concat(data.preparer?.startsWith("../") ? [] : (data.preparer ?? []))
    .map((path) => join(task.dir, path))
    .filter((path) => existsSync(path));
  const size = profiles && { rows: profiles[profile].rows, settings: profiles[profile].settings };
  const recipe = [
    version,
    data.sources.flatMap((source) => source.files.map(({ path }) => basename(path))),
    await Promise.all(
      ownFiles.map((it) => (statSync(it).isDirectory() ? digestFolder(it) : digestFile(it))),
    ),
    [data.table, data.publish, submission?.id, submission?.targets, size],
    ...(settings ? [settings] : []),
    ...weightsOf(task.manifest, profile).map(({ name, repo }) => [name, repo]),
  ];
  return join(home, "data", id, `${profile}-${digestText(JSON.stringify(recipe)).slice(0, 12)}`);
}

export const locateData = (folder: string, stamp: PreparedStamp): PreparedData => ({
  ...stamp,
  publicDir: join(folder, stamp.digest, "public"),
  hiddenDir: join(folder, stamp.digest, "hidden"),
});

export async function findPrepared(
  home: string,
  task: Task,
  asked: Profile,
): Promise<PreparedData | undefined> {
  const folder = await recipeFolder(home, task, effectiveProfile(task, asked));
  const file = join(folder, "current.json");
  if (!existsSync(file)) return undefined;
  const stamp: PreparedStamp | undefined = await readFile(file, "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  if (stamp?.formatVersion !== 1) {
    throw new UserError(
      `${file} is damaged, or from a newer mlproctor. Upgrade, or run: mlproctor prepare ${task.manifest.id}`,
    );
  }
  const data = locateData(folder, stamp);
  return existsSync(data.publicDir) ? data : undefined;
}

/** Data that was prepared at any time and has this digest, as an earlier experiment names it. */
export async function findByDigest(
  home: string,
  wanted: Pick<PreparedStamp, "task" | "profile" | "digest" | "instanceSeed">,
): Promise<PreparedData | undefined> {
  const folder = join(home, "data", wanted.task);
  const stamp: PreparedStamp = { formatVersion: 1, ...wanted, preparedAt: "", differing: [] };
  return (await readdir(folder).catch(() => []))
    .map((recipe) => locateData(join(folder, recipe), stamp))
    .find(({ publicDir }) => existsSync(publicDir));
}
