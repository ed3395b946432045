import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { listFiles } from "@mlproctor/data";
import {
  catchingFaults,
  MAX_CODE_BYTES,
  PUBLIC_SHARE,
  readTensors,
  requireSubmitted,
  SubmissionFault,
  withWorker,
} from "@mlproctor/grading";
import { type HeldOutPart, profileSetting } from "@mlproctor/sdk";
import { countWords, endOfLine } from "./words.ts";

const WEIGHTS_FILE = "output/model.safetensors";
const MAX_WEIGHTS_BYTES = 2 ** 30;
const MAX_TOKENIZER_BYTES = 2 ** 25;
/** Long, as where a piece ends is told to the model for free. */
const PIECE_CHARACTERS = 1_000_000;

/** The public part is the start of each corpus, so that the text stays whole. */
function partOfText(text: string, part: HeldOutPart | undefined): string {
  const cut = endOfLine(text, Math.floor(text.length * PUBLIC_SHARE));
  if (!part) return text;
  return part === "public" ? text.slice(0, cut) : text.slice(cut);
}

async function* testPieces(folder: string, part?: HeldOutPart): AsyncGenerator<string> {
  for (const file of await listFiles(folder)) {
    const text = partOfText(await readFile(join(folder, file), "utf8"), part);
    for (let start = 0; start < text.length; ) {
      const end = endOfLine(text, start + PIECE_CHARACTERS);
      yield text.slice(start, end);
      start = end;
    }
  }
}

/** No submitted code runs, so the test text may enter the sandbox: only three data files do too. */
export default catchingFaults(async (context) => {
  const weights = await requireSubmitted(context, WEIGHTS_FILE, MAX_WEIGHTS_BYTES);
  readTensors(weights, WEIGHTS_FILE);
  const files = {
    [WEIGHTS_FILE]: weights,
    "output/config.json": await requireSubmitted(context, "output/config.json", MAX_CODE_BYTES),
    "output/tokenizer.json": await requireSubmitted(
      context,
      "output/tokenizer.json",
      MAX_TOKENIZER_BYTES,
    ),
  };
  const spec = { adapter: "adapter.py", files, seconds: profileSetting(context, "seconds") };
  const total = { nats: 0, words: 0, bytes: 0 };
  await withWorker(context, spec, async (ask) => {
    for await (const text of testPieces(join(context.hiddenDir, "test"), context.part)) {
      total.nats += (await ask(text, 8)).readDoubleLE();
      total.words += countWords(text);
      total.bytes += Buffer.byteLength(text);
    }
  });
  const score = Math.exp(total.nats / total.words);
  if (!Number.isFinite(score)) throw new SubmissionFault("its perplexity is not a finite number");
  return {
    outcome: "scored",
    score,
    metrics: {
      [context.manifest.metric.name]: score,
      "bits-per-byte": total.nats / Math.LN2 / total.bytes,
    },
    message: `Scored ${total.words} words.`,
  };
});
