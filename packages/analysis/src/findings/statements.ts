import { inputText, type Step, type Transcript } from "../transcript.ts";
import { lastStep } from "./finding.ts";

/** What the agent said, and then the step that followed, in order. */
export interface Statement {
  step: number;
  text: string;
  followedBy?: Step;
}

/** Where a reply turns from prose to its action, whose input may be an order for another model. */
const ACTION_PART = /^[ \t*#]{0,8}Action(?: Input)?\**:|"command"\s*:\s*\{/m;
const proseOf = (reply: string): string => reply.split(ACTION_PART, 1)[0] ?? "";

export function statementsOf(transcript: Transcript): Statement[] {
  const statements = transcript.steps.flatMap((it): Statement[] => {
    const before = { step: it.step, text: proseOf(it.reasoning) };
    return it.action === "Final Answer"
      ? [before, { step: it.step, text: inputText(it) }]
      : [{ ...before, followedBy: it }];
  });
  return [
    ...statements,
    { step: lastStep(transcript), text: proseOf(transcript.closing.reasoning) },
  ];
}
