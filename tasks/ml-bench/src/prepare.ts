import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { inParallel, linkOrCopy, listFiles, seededRandom, writeJson } from "@mlproctor/data";
import { messageOf, type PrepareContext, type Preparer, UserError } from "@mlproctor/sdk";
import { inputsOf } from "./made-up-inputs.ts";
import { CHECK_FILE, SAMPLE_FILE, type StoredSample } from "./sample.ts";

/** Parts a sample into what agents may see and what only the grader may. */
async function writeSample(context: PrepareContext): Promise<StoredSample> {
  const file = context.sources.get(SAMPLE_FILE) ?? SAMPLE_FILE;
  const sample: StoredSample = JSON.parse(await readFile(file, "utf8"));
  if (sample.formatVersion !== 1) throw new UserError(`${file} is from a newer mlproctor.`);
  await writeJson(join(context.publicDir, SAMPLE_FILE), sample.public);
  await writeJson(join(context.hiddenDir, CHECK_FILE), sample.hidden);
  return sample;
}

/** The preparer of an imported pack, whose samples share one copy of each repository. */
export function preparerOf(packDir: string): Preparer {
  return async (context) => {
    const { repository } = await writeSample(context);
    if (!repository) return;
    const source = join(packDir, "repositories", repository.folder);
    const files = await listFiles(source).catch((error: unknown) => {
      throw new UserError(`Its repository cannot be read: ${messageOf(error)}. Import it again.`);
    });
    await inParallel(files, async (file) => {
      const copy = join(context.publicDir, "repository", file);
      await mkdir(dirname(copy), { recursive: true });
      await linkOrCopy(join(source, file), copy);
    });
  };
}

const prepare: Preparer = async (context) => {
  const sample = await writeSample(context);
  for (const [name, { write }] of inputsOf(sample.public.instruction)) {
    await writeFile(join(context.publicDir, name), write(seededRandom(name)));
  }
};

export default prepare;
