import { bubblewrapSandbox } from "./bubblewrap.ts";
import { containerSandbox } from "./container.ts";
import { findBubblewrap } from "./find-bubblewrap.ts";
import { findContainer } from "./find-container.ts";
import type { Host } from "./host.ts";
import type { Sandbox } from "./sandbox.ts";

export type SandboxSearch =
  { sandbox: Sandbox; description: string } | { problem: string; fix: string };

/** An isolating sandbox of one kind, or why there is none. */
export async function findSandbox(
  host: Host,
  kind: "bubblewrap" | "container",
): Promise<SandboxSearch> {
  const search = await (kind === "bubblewrap" ? findBubblewrap(host) : findContainer(host));
  if ("problem" in search) return search;
  const { version, path } = "program" in search ? search.program : search.engine;
  return {
    sandbox:
      "program" in search ? bubblewrapSandbox(search.program) : containerSandbox(search.engine),
    description: `${version} (${path})`,
  };
}
