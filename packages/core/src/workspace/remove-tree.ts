import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { promisify } from "node:util";

const run = promisify(execFile);

/** Removes a folder that untrusted code has had, and may have locked or nested without end. */
export async function removeTree(dir: string): Promise<void> {
  await rm(dir, { recursive: true, force: true }).catch(async () => {
    // Neither program follows a link, and both cope with paths that are too long for one call.
    await run("chmod", ["-R", "u+rwx", dir]).catch(() => {});
    await run("rm", ["-rf", dir]);
  });
}
