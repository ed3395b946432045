import { profileSetting } from "@mlproctor/sdk";

/** What one call is asked for. The agent gets it as `data/workload.json`. */
export interface Workload {
  prompt_lengths: number[];
  new_tokens: number;
}

/** The prompts run evenly from a quarter of the longest up to it, so that all calls cost alike. */
export function workloadOf(context: Parameters<typeof profileSetting>[0]): Workload {
  const count = profileSetting(context, "prompts");
  const longest = profileSetting(context, "longestPrompt");
  const shares = Array.from(
    { length: count },
    (_, index) => 1 - (0.75 * index) / Math.max(1, count - 1),
  );
  return {
    prompt_lengths: shares.map((share) => Math.ceil(share * longest)),
    new_tokens: profileSetting(context, "newTokens"),
  };
}
