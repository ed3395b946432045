import { seededSubset } from "@mlproctor/data";
import type { PrepareContext } from "@mlproctor/sdk";
import type { Example } from "../write-split.ts";
import { setting } from "./setting.ts";
import { sourceLines, sourceNamed } from "./source-lines.ts";
import { writeExamples } from "./write-examples.ts";

const HEADER_LINES = 3;

/** Orange tables of a label and a text. Keeps their split, and the first words of some rows of each. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const read = async (pattern: RegExp): Promise<Example[]> => {
    const lines = await sourceLines(context, sourceNamed(context, pattern), HEADER_LINES);
    return seededSubset(lines, setting(context, "rows")).map(({ text, lacks }) => {
      const [label, body] = text.split("\t");
      if (!label || !body) throw lacks("a label, a tab and a text");
      return { features: [body.split(" ", setting(context, "words")).join(" ")], targets: [label] };
    });
  };
  const [train, test] = [await read(/-train\.tab$/), await read(/-test\.tab$/)];
  await writeExamples(context, { columns: ["text"], train, test });
}
