import type { Agent } from "@mlproctor/sdk";
import { answerSample, type Desk, type SharedOptions } from "./answer-sample.ts";
import { bestWindow } from "./bm25.ts";
import { codeIn } from "./candidates.ts";
import { prompt } from "./prompt.ts";
import { answerFormat, requestOf } from "./sample.ts";

/** As package.json declares them. */
interface Options extends SharedOptions {
  context: "oracle" | "readme" | "bm25" | "none";
}

async function docsFor({ sample, docs }: Desk, setting: Options["context"]): Promise<string> {
  if (setting === "none") return "";
  if (setting === "oracle") return docs.read("oracle");
  const text = await docs.read("text", sample.library);
  return setting === "bm25" ? bestWindow(text, sample.instruction) : text;
}

const oneShot: Agent<Options> = {
  run(context, options) {
    let material: string | undefined;
    return answerSample(context, options, async (desk) => {
      const { sample, model } = desk;
      const { library } = sample;
      const asked = { library, request: requestOf(sample), format: answerFormat(sample) };
      material ??= await docsFor(desk, options.context);
      const reply = await model.ask(
        (docs) => prompt(docs ? "one-shot" : "one-shot-bare", { ...asked, docs }),
        material,
      );
      return reply && (codeIn(reply, sample) ?? reply);
    });
  },
};

export default oneShot;
