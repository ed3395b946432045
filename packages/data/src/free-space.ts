import { statfsSync } from "node:fs";
import { UserError } from "@mlproctor/sdk/errors";

/** Left free, so that preparing data never fills a disk to its last byte. */
const RESERVE_BYTES = 2 ** 26;

export function sizeText(bytes: number): string {
  if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`;
  return bytes >= 1e6 ? `${Math.round(bytes / 1e6)} MB` : `${Math.ceil(bytes / 1e3)} kB`;
}

export function usableBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return Math.max(0, bavail * bsize - RESERVE_BYTES);
}

export function lackOfSpace(what: string, needed: number, usable: number): UserError {
  return new UserError(
    `${what} needs ${sizeText(needed)}, but the cache's disk has room for ${sizeText(usable)}. Free some space, or set MLPROCTOR_HOME to a folder on a larger disk.`,
  );
}

export function requireSpace(folder: string, bytes: number, what: string): void {
  const usable = usableBytes(folder);
  if (bytes > usable) throw lackOfSpace(what, bytes, usable);
}
