import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join, posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { UserError } from "@mlproctor/sdk/errors";
import type { Entry, ZipFile } from "yauzl";
import { digestText } from "../digest.ts";
import { linkOrCopy } from "../link-or-copy.ts";
import { reasonOf } from "../network/request.ts";
import type { FileTree } from "./file-tree.ts";
import { MAX_ARCHIVE_ENTRIES } from "./unpack-tar.ts";

const MAX_READ_BYTES = 2 ** 30;

async function indexOf(
  zip: ZipFile,
): Promise<{ entries: Map<string, Entry>; folders: Map<string, Set<string>> }> {
  if (zip.entryCount > MAX_ARCHIVE_ENTRIES) {
    throw new Error(`it has over ${MAX_ARCHIVE_ENTRIES} entries`);
  }
  const entries = new Map<string, Entry>();
  const folders = new Map([["", new Set<string>()]]);
  // yauzl refuses absolute names and `..`, and holds each entry to the size that it declares.
  for await (const entry of zip.eachEntry()) {
    if (entry.fileName.endsWith("/") || entry.fileName.startsWith("__MACOSX/")) continue;
    const path = posix.normalize(entry.fileName);
    entries.set(path, entry);
    let folder = "";
    for (const name of path.split("/")) {
      folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(name));
      folder = folder ? `${folder}/${name}` : name;
    }
  }
  return { entries, folders };
}

/**
 * A ZIP archive's entries, unpacked on demand and only to paths of the caller's choosing. With
 * `keepIn`, what is copied also stays in that folder, so that it is fetched once.
 */
export async function zipTree(zip: ZipFile, name: string, keepIn?: string): Promise<FileTree> {
  const { entries, folders } = await indexOf(zip);
  const entryOf = (path: string): Entry => {
    const entry = entries.get(path);
    if (!entry) throw new UserError(`${name} has no ${path}.`);
    return entry;
  };
  const keptPath = (path: string): string | undefined =>
    keepIn && join(keepIn, digestText(`${path}\n${entryOf(path).crc32}`).slice(0, 32));

  async function* contentOf(path: string): AsyncGenerator<Buffer> {
    const entry = entryOf(path);
    let sum = 0;
    try {
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        sum = crc32(chunk, sum);
        yield chunk;
      }
      if (sum !== entry.crc32) throw new Error("it does not have its checksum");
    } catch (error) {
      throw new UserError(`Cannot read ${path} in ${name}: ${reasonOf(error)}.`);
    }
  }

  async function keep(path: string, kept: string): Promise<void> {
    const draft = `${kept}.${randomUUID()}.part`;
    await mkdir(join(kept, ".."), { recursive: true });
    await pipeline(contentOf(path), createWriteStream(draft))
      .then(() => rename(draft, kept))
      .finally(() => rm(draft, { force: true }));
  }

  return {
    kindOf: (path) => (entries.has(path) ? "file" : folders.has(path) ? "folder" : undefined),
    children: (folder) => [...(folders.get(folder) ?? [])],
    named: (last) => [...entries.keys()].filter((path) => posix.basename(path) === last),
    cost: (path) => (existsSync(keptPath(path) ?? "") ? 0 : entryOf(path).uncompressedSize),
    async read(path) {
      if (entryOf(path).uncompressedSize <= MAX_READ_BYTES) return buffer(contentOf(path));
      throw new UserError(`${path} in ${name} is over the limit of 1 GiB.`);
    },
    async copy(path, to) {
      const kept = keptPath(path);
      if (!kept) return pipeline(contentOf(path), createWriteStream(to));
      if (!existsSync(kept)) await keep(path, kept);
      await linkOrCopy(kept, to);
    },
    close: () => zip.close(),
  };
}
