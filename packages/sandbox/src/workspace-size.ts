import { chmodSync, lstatSync, opendirSync, readdirSync } from "node:fs";
import { codeOf } from "@mlproctor/sdk/errors";
import { MAX_WORKSPACE_ENTRIES } from "./limits.ts";

/** A file or folder that is being changed may vanish, or become something else. */
const PASSING = ["ENOENT", "ENOTDIR", "ELOOP"];
const SMALL_FOLDER_BYTES = 2 ** 15;

/** Listing a folder at once is faster, but one that takes much room may hold millions of names. */
function* namesIn(folder: Buffer, size: number): Generator<string> {
  if (size > 0 && size <= SMALL_FOLDER_BYTES) return yield* readdirSync(folder, "latin1");
  const listing = opendirSync(folder, { encoding: "latin1" });
  try {
    for (let entry = listing.readSync(); entry; entry = listing.readSync()) yield entry.name;
  } finally {
    listing.closeSync();
  }
}

/**
 * Whether a workspace is over its limits, or has a part that cannot be measured. A sparse file
 * counts in full, as a snapshot would store it so. Only sizes are read, and only so many.
 */
export function isOversized(workspace: string, diskMb: number): boolean {
  let bytesLeft = diskMb * 2 ** 20;
  let entriesLeft = MAX_WORKSPACE_ENTRIES;
  const root = lstatSync(workspace);
  if ((root.mode & 0o700) !== 0o700) chmodSync(workspace, 0o755);
  // Names are kept as bytes, as they need not be valid text.
  const folders: [Buffer, number][] = [[Buffer.from(workspace), root.size]];
  for (const [folder, size] of folders) {
    try {
      for (const name of namesIn(folder, size)) {
        const path = Buffer.concat([folder, Buffer.from(`/${name}`, "latin1")]);
        const stat = lstatSync(path, { throwIfNoEntry: false });
        if (stat?.isDirectory()) folders.push([path, stat.size]);
        else if (stat) bytesLeft -= Math.max(stat.size, stat.blocks * 512);
        if (bytesLeft < 0 || --entriesLeft < 0) return true;
      }
    } catch (error) {
      if (["EACCES", "ENAMETOOLONG"].includes(codeOf(error) ?? "")) return true;
      if (!PASSING.includes(codeOf(error) ?? "")) throw error;
    }
  }
  return false;
}
