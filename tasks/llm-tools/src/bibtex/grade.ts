import { catchingFaults } from "@mlproctor/grading";
import { z } from "zod";
import { type Paper, plain, readCorpus, readHidden } from "../corpus.ts";
import { gradeTool, type Tally } from "../run-tool.ts";
import { readEntries } from "./entries.ts";
import type { Paragraph } from "./prepare.ts";

const CITE = /~?\\cite[pt]?\{([^{}]{0,2000})\}/;

const outputSchema = z.object({ text: z.string().max(100_000), bibtex: z.string().max(1_000_000) });

const squeezed = (text: string): string => text.replace(/\s+/g, "");

/** Each citation's key and sentence. One that follows a full stop belongs to the sentence before. Undefined if the text was changed. */
function citationsIn(
  text: string,
  paragraph: Paragraph,
): { key: string; sentence: number }[] | undefined {
  const parts = text.split(CITE);
  const prose = parts.filter((_, at) => at % 2 === 0);
  const sentences = paragraph.map(({ sentence }) => squeezed(sentence));
  if (
    prose
      .join("")
      .replace(/\s+/g, " ")
      .trim()
      .replace(/ (?=[.,;:])/g, "") !== paragraph.map((it) => it.sentence).join(" ")
  )
    return undefined;
  let end = 0;
  const ends = sentences.map(({ length }) => (end += length));
  let place = 0;
  return parts.flatMap((part, at) => {
    if (at % 2 === 0) place += squeezed(part).length;
    const sentence = ends.findIndex((it) => place <= it);
    return at % 2 === 0 ? [] : part.split(",").map((key) => ({ key: key.trim(), sentence }));
  });
}

function tally(
  byTitle: ReadonlyMap<string, Paper>,
  paragraph: Paragraph,
  { text, bibtex }: z.output<typeof outputSchema>,
): Tally {
  const entries = readEntries(bibtex, byTitle);
  const citations = citationsIn(text, paragraph) ?? [];
  const right = citations.filter(({ key, sentence }) => {
    const entry = entries.find((it) => it.key === key);
    return entry?.isFaithful && entry.paper?.title === paragraph[sentence]?.cites;
  });
  return {
    right: new Set(right.map(({ sentence }) => sentence)).size,
    given: citations.length,
    wanted: paragraph.filter(({ cites }) => cites).length,
    invented: entries.filter(({ paper }) => !paper).length,
  };
}

export default catchingFaults(async (context) => {
  const byTitle = new Map(
    (await readCorpus(context.hiddenDir)).map((paper) => [plain(paper.title), paper]),
  );
  return gradeTool(context, {
    function: "cite",
    cases: await readHidden<Paragraph[]>(context.hiddenDir, "paragraphs.json"),
    inputOf: (paragraph) => paragraph.map(({ sentence }) => sentence).join(" "),
    output: outputSchema,
    tally: (paragraph, output) => tally(byTitle, paragraph, output),
  });
});
