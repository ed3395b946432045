import { createHash } from "node:crypto";
import { mkdir, mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Host, runOnHost } from "./host.ts";
import { systemMounts } from "./mounts.ts";

/** For a host whose own programs cannot run in a Linux container. */
export const DEFAULT_IMAGE = "python:3.12-slim";

const isPresent = (host: Host, engine: string, image: string): Promise<boolean> =>
  runOnHost(host, engine, ["image", "inspect", image]).then(Boolean, () => false);

export async function pullImage(host: Host, engine: string, image: string): Promise<string> {
  if (await isPresent(host, engine, image)) return image;
  host.report(`Pulling the image ${image}`);
  await runOnHost(host, engine, ["pull", image]);
  return image;
}

/** An image with only the host's links, such as /bin, over which its system can be mounted. */
export async function emptyImage(host: Host, engine: string): Promise<string> {
  const links = systemMounts().filter((mount) => mount.kind === "link");
  const tag = createHash("sha256").update(JSON.stringify(links)).digest("hex").slice(0, 12);
  const image = `localhost/mlproctor-empty:${tag}`;
  if (await isPresent(host, engine, image)) return image;
  const scratch = await mkdtemp(join(tmpdir(), "mlproctor-image-"));
  try {
    const root = join(scratch, "root");
    await mkdir(join(root, "etc"), { recursive: true });
    for (const { from, to } of links) {
      await mkdir(dirname(join(root, to)), { recursive: true });
      await symlink(from, join(root, to));
    }
    await runOnHost(host, "tar", ["-cf", join(scratch, "root.tar"), "-C", root, "."]);
    await runOnHost(host, engine, ["import", join(scratch, "root.tar"), image]);
    return image;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
