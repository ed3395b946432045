import { findSandbox, type Host, type Sandbox, unisolatedSandbox } from "@mlproctor/sandbox";
import { UserError } from "@mlproctor/sdk";
import type { RunSettings } from "./run-settings.ts";

/**
 * The sandbox that was asked for, or else the first that works. Code that a model wrote never runs
 * unisolated unless the user asks. The controls' code is `trusted`, and may.
 */
export async function chooseSandbox(
  host: Host,
  asked: RunSettings["sandbox"],
  { trusted }: { trusted: boolean },
): Promise<Sandbox> {
  if (asked === "none") return unisolatedSandbox();
  const troubles: string[] = [];
  for (const kind of asked ? [asked] : (["bubblewrap", "container"] as const)) {
    const search = await findSandbox(host, kind);
    if ("sandbox" in search) return search.sandbox;
    troubles.push(`${search.problem}. ${search.fix}`);
  }
  const trouble = `There is no sandbox: ${troubles.join(" As for a container, ")}`;
  if (asked || !trusted) {
    throw new UserError(
      `${trouble} Or pass --sandbox none to let the agent's code run with all your rights.`,
    );
  }
  host.report(`warning: ${trouble} No model is involved, so the runs go on unisolated.`);
  return unisolatedSandbox();
}
