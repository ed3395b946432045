import { mkdtemp, open } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "@mlproctor/sdk/errors";
import { reasonOf } from "../network/request.ts";
import { type FileTree, folderTree } from "./file-tree.ts";
import { unpackTar } from "./unpack-tar.ts";
import { zipTree } from "./zip-tree.ts";

async function formatOf(path: string): Promise<"zip" | "tar" | undefined> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(512), 0, 512).finally(() => file.close());
  const head = buffer.toString("latin1");
  if (head.startsWith("PK")) return "zip";
  return head.startsWith("\x1f\x8b") || head.startsWith("ustar", 257) ? "tar" : undefined;
}

/** Opens a ZIP or tar archive, whatever its name ends in. */
export async function openArchive(path: string, name: string, scratch: string): Promise<FileTree> {
  try {
    const format = await formatOf(path);
    if (!format) throw new Error("it is neither");
    if (format === "zip") {
      const { default: yauzl } = await import("yauzl");
      const zip = await yauzl.openPromise(path, { autoClose: false });
      return await zipTree(zip, name).catch((error: unknown) => {
        zip.close();
        throw error;
      });
    }
    const folder = await mkdtemp(join(scratch, "unpacked-"));
    await unpackTar(path, folder);
    return folderTree(folder);
  } catch (error) {
    throw new UserError(`${name} cannot be used as a ZIP or tar archive: ${reasonOf(error)}.`);
  }
}
