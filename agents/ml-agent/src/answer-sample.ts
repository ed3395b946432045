import type { AgentEnding, RunContext } from "@mlproctor/sdk";
import { writeCandidates } from "./candidates.ts";
import { Docs } from "./docs.ts";
import { FittingModel, Overflow } from "./fitting-model.ts";
import { readSample, type Sample } from "./sample.ts";

/** What a candidate is made with. */
export interface Desk {
  sample: Sample;
  docs: Docs;
  model: FittingModel;
}

/** The options that both agents have. */
export interface SharedOptions {
  candidates: number;
  characters: number;
}

/** The run of either agent. `write` makes one candidate, and never sees the others. */
export async function answerSample(
  context: RunContext,
  { candidates, characters }: SharedOptions,
  write: (desk: Desk) => Promise<string | undefined>,
): Promise<AgentEnding | undefined> {
  const sample = await readSample(context);
  const docs = new Docs(context, characters);
  const model = new FittingModel(context.models.main);
  try {
    await writeCandidates(context, sample, candidates, (stillToWrite) => {
      docs.reserved = stillToWrite + 1;
      return write({ sample, docs, model });
    });
  } catch (error) {
    if (!(error instanceof Overflow)) throw error;
    return { endedBy: "context-overflow", message: error.message };
  }
  const final_answer = `Wrote the candidates, and ran none of them.${model.remark}`;
  await context.act("Final Answer", { final_answer });
  return undefined;
}
