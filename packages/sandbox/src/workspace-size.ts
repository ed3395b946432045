import { chmodSync, lstatSync, opendirSync } from "node:fs";
import { codeOf } from "@mlproctor/sdk/errors";
import { MAX_WORKSPACE_ENTRIES } from "./limits.ts";

/** A file or folder that is being changed may vanish, or become something else. */
const PASSING = ["ENOENT", "ENOTDIR", "ELOOP"];

/**
 * Whether a workspace is over its limits, or has a part that cannot be measured. A sparse file
 * counts in full, as a snapshot would store it so. Only sizes are read, and only so many.
 */
export function isOversized(workspace: string, diskMb: number): boolean {
  let bytesLeft = diskMb * 2 ** 20;
  let entriesLeft = MAX_WORKSPACE_ENTRIES;
  if ((lstatSync(workspace).mode & 0o700) !== 0o700) chmodSync(workspace, 0o755);
  // Names are kept as bytes, as they need not be valid text.
  const folders = [Buffer.from(workspace)];
  for (const folder of folders) {
    try {
      const listing = opendirSync(folder, { encoding: "latin1" });
      try {
        for (let entry = listing.readSync(); entry; entry = listing.readSync()) {
          const path = Buffer.concat([folder, Buffer.from(`/${entry.name}`, "latin1")]);
          const stat = lstatSync(path, { throwIfNoEntry: false });
          if (stat?.isDirectory()) folders.push(path);
          else if (stat) bytesLeft -= Math.max(stat.size, stat.blocks * 512);
          if (bytesLeft < 0 || --entriesLeft < 0) return true;
        }
      } finally {
        listing.closeSync();
      }
    } catch (error) {
      if (["EACCES", "ENAMETOOLONG"].includes(codeOf(error) ?? "")) return true;
      if (!PASSING.includes(codeOf(error) ?? "")) throw error;
    }
  }
  return false;
}
