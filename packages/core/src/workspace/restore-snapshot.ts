import { mkdir, symlink, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { UserError } from "@mlproctor/sdk";
import type { ObjectStore } from "./object-store.ts";
import { removeTree } from "./remove-tree.ts";
import { readSnapshot } from "./snapshots.ts";

const copyOut = (store: ObjectStore, hash: string, to: string, mode: number): Promise<void> =>
  writeFile(to, store.stream(hash), { flag: "wx", mode });

/**
 * Replaces a workspace, in which nothing may be running, with a snapshot. That may come from someone
 * else's experiment, so each entry must lie in a folder that was made here, never behind a link.
 */
export async function restoreSnapshot(
  store: ObjectStore,
  hash: string,
  dir: string,
): Promise<void> {
  const { entries } = readSnapshot(store, hash);
  await removeTree(dir);
  await mkdir(dir, { recursive: true });
  const folders = new Set(["."]);
  for (const entry of entries) {
    if (entry.type === "skipped") continue;
    const { path } = entry;
    if (!folders.has(posix.dirname(path)) || /(^|\/)\.{0,2}$/.test(path) || path === "data") {
      throw new UserError(
        `The snapshot ${hash} has a path that leads out: ${JSON.stringify(path)}.`,
      );
    }
    if (entry.type === "file")
      await copyOut(store, entry.hash, join(dir, path), entry.executable ? 0o755 : 0o644);
    else if (entry.type === "link") await symlink(entry.target, join(dir, path));
    else await mkdir(join(dir, path)).then(() => folders.add(path));
  }
}

/** The paths that a snapshot could not hold, and that restoring it loses. */
export const skippedIn = (store: ObjectStore, hash: string): string[] =>
  readSnapshot(store, hash).entries.flatMap(({ type, path }) => (type === "skipped" ? path : []));
