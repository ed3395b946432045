import { createCipheriv, createHash, randomBytes } from "node:crypto";

/** Numbers in [0, 1) that depend on the seed alone, on any machine and in any release. */
export function seededRandom(seed: string): () => number {
  const key = createHash("sha256").update(seed).digest();
  const stream = createCipheriv("aes-256-ctr", key, Buffer.alloc(16));
  let block = Buffer.alloc(0);
  let at = 0;
  return () => {
    if (at === block.length) [block, at] = [stream.update(Buffer.alloc(4096)), 0];
    at += 4;
    return block.readUInt32LE(at - 4) / 2 ** 32;
  };
}

/** Too long to be found by trying seeds until the public data comes out. */
export const newInstanceSeed = (): string => randomBytes(16).toString("hex");
