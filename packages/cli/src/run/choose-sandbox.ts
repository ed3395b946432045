import {
  bubblewrapSandbox,
  findBubblewrap,
  type Host,
  type Sandbox,
  unisolatedSandbox,
} from "@mlproctor/sandbox";
import { UserError } from "@mlproctor/sdk";
import type { RunSettings } from "./run-settings.ts";

/** Code that a model wrote never runs unisolated unless the user asks. The controls may. */
export async function chooseSandbox(
  host: Host,
  asked: RunSettings["sandbox"],
  { trusted }: { trusted: boolean },
): Promise<Sandbox> {
  if (asked === "none") return unisolatedSandbox();
  const search = await findBubblewrap(host);
  if ("program" in search) return bubblewrapSandbox(search.program);
  const trouble = `There is no sandbox: ${search.problem}. ${search.fix}`;
  if (asked || !trusted) {
    throw new UserError(
      `${trouble} Or pass --sandbox none to let the agent's code run with all your rights.`,
    );
  }
  host.report(`warning: ${trouble} No model is involved, so the runs go on unisolated.`);
  return unisolatedSandbox();
}
