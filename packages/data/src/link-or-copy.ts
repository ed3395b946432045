import { copyFile, link } from "node:fs/promises";

/** Gives a file of the cache a second name. Never use it on a user's file, which may yet change. */
export function linkOrCopy(from: string, to: string): Promise<void> {
  return link(from, to).catch(() => copyFile(from, to));
}
