import { constants, existsSync, statSync } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Profile, TaskManifest, Weights } from "@mlproctor/sdk";
import { digestFile } from "../digest.ts";
import { requireSpace } from "../free-space.ts";
import { linkOrCopy } from "../link-or-copy.ts";
import { download } from "../network/download.ts";
import { downloadIfThere, hubFile } from "../network/remote-files.ts";
import type { SourceAccess } from "./open-source.ts";

export const weightsOf = ({ data }: TaskManifest, profile: Profile): Weights[] =>
  (data.weights ?? []).filter((it) => (it.profile ?? profile) === profile);

/** The user's own copy of a model: `from` itself, or a folder in it that is named for the model. */
export function suppliedModel(from: string, { name, repo, files }: Weights): string | undefined {
  return [name, basename(repo), join("models", name), "."]
    .map((folder) => join(from, folder))
    .find((folder) => files.every((it) => it.optional || existsSync(join(folder, it.path))));
}

/** Puts a model under `models/` in the public data. Returns the supplied files that differ. */
export async function placeWeights(
  weights: Weights,
  access: SourceAccess,
  publicDir: string,
): Promise<string[]> {
  const supplied = access.from && suppliedModel(access.from, weights);
  const differing: string[] = [];
  for (const file of weights.files) {
    const target = join(publicDir, "models", weights.name, file.path);
    await mkdir(dirname(target), { recursive: true });
    if (!supplied) {
      const remote = hubFile(access.env, weights, file);
      const cached = await (file.optional ? downloadIfThere : download)(access, remote);
      if (cached) await linkOrCopy(cached, target);
    } else if (existsSync(join(supplied, file.path))) {
      requireSpace(publicDir, statSync(join(supplied, file.path)).size, `Copying ${file.path}`);
      await copyFile(join(supplied, file.path), target, constants.COPYFILE_FICLONE);
      if (file.sha256 && file.sha256 !== (await digestFile(target))) {
        differing.push(`${weights.name}/${file.path}`);
      }
    }
  }
  return differing;
}
