import { join } from "node:path";
import { sourceRows, writeJson } from "@mlproctor/data";
import { type Preparer, UserError } from "@mlproctor/sdk";
import { prepareCorpus } from "../corpus.ts";

export interface Topic {
  topic: string;
  /** The ids of the papers with one of its tags. */
  relevant: string[];
}

/** Each topic is a phrase for one or more of the survey's tags. No tag is both an example and graded. */
const prepare: Preparer = async (context) => {
  const papers = await prepareCorpus(context);
  const rows = await sourceRows(context, "topics.csv", ["use", "tags", "topic"]);
  const topicsFor = (wanted: string): Topic[] =>
    rows
      .filter(({ cells: [use] }) => use === wanted)
      .map(({ cells: [, tags = "", topic = ""] }) => ({
        topic,
        relevant: papers
          .filter((it) => tags.split("|").some((tag) => it.tags.includes(tag)))
          .map(({ id }) => id),
      }))
      .filter(({ relevant }) => relevant.length > 0);
  const graded = topicsFor("graded");
  if (graded.length === 0)
    throw new UserError("No paper in _publications has one of the survey's tags.");
  await writeJson(join(context.publicDir, "examples.json"), topicsFor("example"));
  await writeJson(join(context.hiddenDir, "topics.json"), graded);
};

export default prepare;
