import { existsSync } from "node:fs";
import { chmod, copyFile, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { PrepareContext, Preparer, Profile, Task } from "@mlproctor/sdk";
import { codeOf, UserError } from "@mlproctor/sdk/errors";
import { digestFolder, listFiles } from "./digest.ts";
import { downloadIfThere, webFile } from "./network/remote-files.ts";
import { prepareTable } from "./prepare-table.ts";
import {
  effectiveProfile,
  locateData,
  type PreparedData,
  type PreparedStamp,
  recipeFolder,
} from "./prepared-data.ts";
import { newInstanceSeed } from "./seeded-random.ts";
import { GatheredSources } from "./sources/gather-sources.ts";
import type { SourceAccess } from "./sources/open-source.ts";
import { placeWeights, suppliedModel, weightsOf } from "./sources/place-weights.ts";
import { loadTaskModule } from "./task-module.ts";
import { writeJson } from "./write-json.ts";

export interface PrepareOptions extends SourceAccess {
  profile: Profile;
  /** For a fresh task. One is drawn if none is given. */
  instanceSeed?: string;
  /** A folder that takes the prepared data in place of the cache. Downloads still go to the cache. */
  into?: string;
}

/** The task may be sound, but what it needs from outside its pack could not be had. */
export class SourceUnavailable extends UserError {}

function asUnavailable(error: unknown): never {
  throw error instanceof UserError ? new SourceUnavailable(error.message) : error;
}

function refuseUselessFrom({ manifest }: Task, { from, profile }: PrepareOptions): void {
  if (!from || manifest.data.sources.some(({ kind }) => kind !== "local")) return;
  const models = weightsOf(manifest, profile);
  if (models.some((model) => suppliedModel(from, model))) return;
  const files = models[0]?.files.map(({ path }) => path).join(", ");
  throw new UserError(
    files
      ? `${from} is no folder with ${files}.`
      : "It brings its own data, so --from does not apply.",
  );
}

/** Writes the public and the hidden data. Returns what was supplied and differs from the known. */
async function fill(
  task: Task,
  options: PrepareOptions,
  dirs: { publicDir: string; hiddenDir: string; scratch: string },
): Promise<string[]> {
  const { manifest } = task;
  const { data, submission } = manifest;
  const { publicDir, hiddenDir } = dirs;
  const gathered = new GatheredSources(options, dirs.scratch);
  const context: PrepareContext = {
    manifest,
    profile: options.profile,
    instanceSeed: options.instanceSeed,
    sources: gathered.paths,
    folders: gathered.folders,
    download: (url) => downloadIfThere(options, webFile(options.env, url)),
    report: options.report,
    publicDir,
    hiddenDir,
  };
  try {
    for (const source of data.sources)
      await gathered.add(task, source).catch(source.kind === "local" ? undefined : asUnavailable);
    if (data.preparer) await (await loadTaskModule<Preparer>(task, data.preparer))(context);
    else if (data.table && submission) await prepareTable(context, data.table, submission);
  } finally {
    gathered.close();
  }
  for (const name of data.publish ?? []) {
    const source = gathered.paths.get(name);
    if (source) await copyFile(source, join(publicDir, name));
  }
  for (const weights of weightsOf(manifest, options.profile)) {
    gathered.differing.push(
      ...(await placeWeights(weights, options, publicDir).catch(asUnavailable)),
    );
  }
  return gathered.differing;
}

/** Prepares a task's data and makes it the current data. A failure leaves the cache as it was. */
export async function prepareTask(task: Task, options: PrepareOptions): Promise<PreparedData> {
  const { manifest } = task;
  const profile = effectiveProfile(task, options.profile);
  const folder = await recipeFolder(options.into ?? options.home, task, profile);
  await mkdir(folder, { recursive: true });
  const scratch = await mkdtemp(join(folder, "draft-"));
  try {
    const draft = join(scratch, "prepared");
    const [publicDir, hiddenDir] = [join(draft, "public"), join(draft, "hidden")];
    const downloads = join(scratch, "sources");
    for (const dir of [publicDir, hiddenDir, downloads]) await mkdir(dir, { recursive: true });
    refuseUselessFrom(task, { ...options, profile });
    const dirs = { publicDir, hiddenDir, scratch: downloads };
    const instanceSeed = manifest.data.fresh
      ? (options.instanceSeed ?? newInstanceSeed())
      : undefined;
    const differing = await fill(task, { ...options, profile, instanceSeed }, dirs);
    for (const file of await listFiles(draft)) await chmod(join(draft, file), 0o444);

    const digest = (await digestFolder(draft)).slice(0, 16);
    await rename(draft, join(folder, digest)).catch((error: unknown) => {
      if (!existsSync(join(folder, digest))) throw error;
    });
    const preparedAt = new Date().toISOString();
    const stamp: PreparedStamp = {
      formatVersion: 1,
      task: manifest.id,
      profile,
      digest,
      preparedAt,
      instanceSeed,
      differing,
    };
    await writeJson(join(folder, "current.json"), stamp);
    return locateData(folder, stamp);
  } catch (error) {
    if (codeOf(error) === "ENOSPC") {
      throw new UserError(`Cannot prepare ${manifest.id}. The disk of ${options.home} is full.`);
    }
    if (!(error instanceof UserError)) throw error;
    const Kind = error instanceof SourceUnavailable ? SourceUnavailable : UserError;
    throw new Kind(`Cannot prepare ${manifest.id}. ${error.message}`);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
