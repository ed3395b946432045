import { createHash, randomUUID } from "node:crypto";
import {
  closeSync,
  existsSync,
  fdatasync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { UserError } from "@mlproctor/sdk";

const flush = promisify(fdatasync);

/** Content under its SHA-256, shared by all runs of an experiment. */
export class ObjectStore {
  readonly #dir: string;

  constructor(experimentDir: string) {
    this.#dir = join(experimentDir, "objects");
  }

  /** Whether a path lies in the store. */
  holds(path: string): boolean {
    return path.startsWith(this.#dir);
  }

  pathOf(hash: string): string {
    if (!/^[0-9a-f]{64}$/.test(hash))
      throw new UserError(`${JSON.stringify(hash)} is no object's hash.`);
    return join(this.#dir, hash.slice(0, 2), hash.slice(2));
  }

  /** Stores content as it streams by, so the hash is of exactly what was kept. */
  async put(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): Promise<string> {
    mkdirSync(this.#dir, { recursive: true });
    const draft = join(this.#dir, `draft-${randomUUID()}`);
    const hasher = createHash("sha256");
    const fd = openSync(draft, "wx", 0o444);
    try {
      for await (const chunk of chunks) {
        hasher.update(chunk);
        writeFileSync(fd, chunk);
      }
      const hash = hasher.digest("hex");
      if (!existsSync(this.pathOf(hash))) {
        await flush(fd);
        mkdirSync(join(this.#dir, hash.slice(0, 2)), { recursive: true });
        renameSync(draft, this.pathOf(hash));
      }
      return hash;
    } finally {
      closeSync(fd);
      rmSync(draft, { force: true });
    }
  }
}
