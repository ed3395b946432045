import { seededSubset } from "@mlproctor/data";
import type { PrepareContext } from "@mlproctor/sdk";
import type { Example } from "../write-split.ts";
import { setting } from "./setting.ts";
import { sourceLines } from "./source-lines.ts";
import { writeRandomSplit } from "./write-examples.ts";

const FEWEST_SYLLABLES = 3;

/** Long words of the CMU dictionary that have one pronunciation, and the syllable with the main stress. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const entries = (await sourceLines(context, "cmudict.dict")).map(({ text, lacks }) => {
    const [, word, sounds] = /^(\S+) ([A-Z][^#]*)/.exec(text) ?? [];
    if (!word || !sounds) throw lacks("a word and its sounds");
    // Each vowel carries a digit, and 1 is the main stress.
    return { word, stresses: sounds.replace(/\D/g, "") };
  });
  const words = new Set(entries.map(({ word }) => word));
  const examples = entries
    .filter(({ word }) => /^[a-z]+$/.test(word) && !words.has(`${word}(2)`))
    .filter(({ stresses }) => stresses.length >= FEWEST_SYLLABLES && /^[02]*1[02]*$/.test(stresses))
    .map(({ word, stresses }): Example => {
      return { features: [word, stresses.length], targets: [stresses.indexOf("1") + 1] };
    });
  const chosen = seededSubset(examples, setting(context, "rows"));
  await writeRandomSplit(context, ["word", "syllables"], chosen);
}
