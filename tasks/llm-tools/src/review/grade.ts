import { catchingFaults } from "@mlproctor/grading";
import { z } from "zod";
import { type Paper, plain, readCorpus, readHidden, wordsOf } from "../corpus.ts";
import { gradeTool, type Tally } from "../run-tool.ts";
import { bareId } from "../search/service.ts";
import type { Topic } from "./prepare.ts";

const MIN_WORDS = 8;
/** A summary must have this many of its paper's longer words, so that one text cannot serve for all. */
const MIN_SHARED = 3;

const reviewSchema = z.object({
  papers: z
    .array(z.object({ id: z.string(), title: z.string(), summary: z.string().nullish() }))
    .max(2000),
  conclusion: z
    .string()
    .refine((text) => wordsOf(text).length >= MIN_WORDS, `it needs ${MIN_WORDS} words`),
});

function isSummary(text: string, { title, abstract }: Paper): boolean {
  const words = wordsOf(text);
  const own = wordsOf(`${title} ${abstract}`);
  const telling = new Set(own.filter(({ length }) => length > 4));
  const shared = new Set(words.filter((word) => telling.has(word)));
  return (
    words.length >= Math.min(MIN_WORDS, own.length) &&
    shared.size >= Math.min(MIN_SHARED, telling.size)
  );
}

function tally(
  corpus: ReadonlyMap<string, Paper>,
  { relevant }: Topic,
  { papers }: z.output<typeof reviewSchema>,
): Tally {
  const summaries = new Set<string>();
  const right = new Set<string>();
  let invented = 0;
  for (const { id, title, summary } of papers) {
    const paper = corpus.get(bareId(id));
    const text = summary ?? "";
    if (!paper || plain(title) !== plain(paper.title)) invented += 1;
    else if (relevant.includes(paper.id) && isSummary(text, paper) && !summaries.has(plain(text)))
      right.add(paper.id);
    summaries.add(plain(text));
  }
  return { right: right.size, given: papers.length, wanted: relevant.length, invented };
}

export default catchingFaults(async (context) => {
  const corpus = new Map((await readCorpus(context.hiddenDir)).map((paper) => [paper.id, paper]));
  return gradeTool(context, {
    function: "review",
    cases: await readHidden<Topic[]>(context.hiddenDir, "topics.json"),
    inputOf: ({ topic }) => topic,
    output: reviewSchema,
    tally: (topic, review) => tally(corpus, topic, review),
  });
});
