import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { sourcePath, writeJson } from "@mlproctor/data";
import { type Preparer, UserError } from "@mlproctor/sdk";
import { prepareCorpus } from "../corpus.ts";

const EXAMPLE_EVERY = 4;

/** A paragraph's sentences, each with the title of the paper that it should cite, if any. */
export type Paragraph = { sentence: string; cites: string | null }[];

/** `paragraphs.txt` has one sentence a line, followed by `@KEY` if it is about that paper of the survey. */
const prepare: Preparer = async (context) => {
  const titles = new Map((await prepareCorpus(context)).map(({ key, title }) => [key, title]));
  const text = await readFile(sourcePath(context, "paragraphs.txt"), "utf8");
  const paragraphs = text
    .trim()
    .split(/\r?\n\r?\n/)
    .map(
      (block): Paragraph =>
        block.split(/\r?\n/).map((line) => {
          const [sentence = "", key] = line.split(" @");
          const cites = key ? titles.get(key) : null;
          if (cites === undefined)
            throw new UserError(
              `_publications lacks ${key}, which a paragraph cites. Use the survey's pinned commit.`,
            );
          return { sentence, cites };
        }),
    );
  await writeJson(
    join(context.publicDir, "examples.json"),
    paragraphs.filter((_, at) => at % EXAMPLE_EVERY === 0),
  );
  await writeJson(
    join(context.hiddenDir, "paragraphs.json"),
    paragraphs.filter((_, at) => at % EXAMPLE_EVERY > 0),
  );
};

export default prepare;
