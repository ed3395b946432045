import { readFileSync } from "node:fs";
import type { SandboxSession } from "./sandbox.ts";

/** The name, in a spec's `extras`, of the socket that the bridge leads to. */
export const BRIDGE_SOCKET = "socket";

/**
 * A session whose commands reach the harness's socket at a port on their own loopback. They get
 * `variables`, in which `{url}` stands for that port's address and `{extras}` for that folder.
 */
export function bridged(
  session: SandboxSession,
  variables: Readonly<Record<string, string>>,
): SandboxSession {
  const bridge = readFileSync(new URL("../python/bridge.py", import.meta.url), "utf8");
  const launcher = ["python", "-I", "-S", "-c", bridge, BRIDGE_SOCKET, JSON.stringify(variables)];
  return { start: (command) => session.start([...launcher, ...command]) };
}
