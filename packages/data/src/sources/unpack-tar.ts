import { lackOfSpace, usableBytes } from "../free-space.ts";

export const MAX_ARCHIVE_ENTRIES = 1_000_000;

/** Unpacks a tar archive's plain files. Links and devices are left out; a way out is an error. */
export async function unpackTar(archive: string, into: string): Promise<void> {
  const { extract } = await import("tar");
  const usable = usableBytes(into);
  let bytes = 0;
  let count = 0;
  // Done in one go, so that nothing is still being written when a fault is reported.
  extract({
    file: archive,
    cwd: into,
    sync: true,
    strict: true,
    preserveOwner: false,
    noMtime: true,
    maxDepth: 32,
    filter(_, entry) {
      if (++count > MAX_ARCHIVE_ENTRIES)
        throw new Error(`it has over ${MAX_ARCHIVE_ENTRIES} entries`);
      if (!("type" in entry) || !/^(Old|Contiguous)?File$/.test(entry.type)) return false;
      entry.mode = 0o644;
      bytes += entry.size;
      if (bytes > usable) throw lackOfSpace("Unpacking it", bytes, usable);
      return true;
    },
  });
}
