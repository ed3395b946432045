import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { SourceFile } from "@mlproctor/sdk";
import { UserError } from "@mlproctor/sdk/errors";
import { download, type Network, type RemoteFile } from "./download.ts";
import { HttpError } from "./request.ts";

/** The base address in a variable, without its last slash. */
export function baseAddress(env: NodeJS.ProcessEnv, variable: string): string | undefined {
  const value = env[variable];
  if (!value) return undefined;
  if (/^https?:\/\//.test(value) && URL.canParse(value)) return value.replace(/\/+$/, "");
  throw new UserError(`${variable} must be an address that starts with http:// or https://.`);
}

export const encodePath = (path: string): string =>
  path.split("/").map(encodeURIComponent).join("/");

/** With `MLPROCTOR_MIRROR`, `https://host/path` is fetched from `MIRROR/host/path`. */
export function webFile(env: NodeJS.ProcessEnv, url: string, sha256?: string): RemoteFile {
  const mirror = baseAddress(env, "MLPROCTOR_MIRROR");
  const address = mirror ? url.replace(/^https?:\/\//, () => `${mirror}/`) : url;
  return { name: url, sha256, locate: () => ({ url: address }) };
}

function hubToken(env: NodeJS.ProcessEnv): string | undefined {
  const file = join(env.HF_HOME || join(env.HOME || homedir(), ".cache", "huggingface"), "token");
  return env.HF_TOKEN || (existsSync(file) ? readFileSync(file, "utf8").trim() : undefined);
}

/** A file on the Hugging Face Hub. A data set's repository starts with `datasets/`. */
export function hubFile(
  env: NodeJS.ProcessEnv,
  { repo, revision }: { repo: string; revision: string },
  { path, sha256 }: SourceFile,
): RemoteFile {
  const base = baseAddress(env, "HF_ENDPOINT") ?? "https://huggingface.co";
  const url = `${base}/${repo}/resolve/${encodeURIComponent(revision)}/${encodePath(path)}`;
  const token = hubToken(env);
  return {
    name: `${path} of ${repo}@${revision.slice(0, 12)} on Hugging Face`,
    sha256,
    locate: () => ({ url, authorization: token && `Bearer ${token}` }),
  };
}

/** As `download`, but undefined if the server no longer has the file. */
export function downloadIfThere(network: Network, file: RemoteFile): Promise<string | undefined> {
  return download(network, file).catch((error: Error) => {
    if (error.cause instanceof HttpError && [404, 410].includes(error.cause.status))
      return undefined;
    throw error;
  });
}
