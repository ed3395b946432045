import type { PrepareContext } from "@mlproctor/sdk";
import type { Example } from "../write-split.ts";
import { setting } from "./setting.ts";
import { areNumbers, sourceLines } from "./source-lines.ts";
import { writeExamples, writeRandomSplit } from "./write-examples.ts";

/**
 * Images as lines of `settings.values` numbers and a label. One file is split at random; of two,
 * the second is the test set.
 */
export default async function prepare(context: PrepareContext): Promise<void> {
  const size = setting(context, "values");
  const read = async (name: string): Promise<Example[]> =>
    (await sourceLines(context, name)).map(({ text, lacks }) => {
      const cells = text.trim().split(/[, ]+/);
      if (cells.length !== size + 1 || !areNumbers(cells)) {
        throw lacks(`${size} numbers and a label`);
      }
      return { features: cells.slice(0, size), targets: cells.slice(size) };
    });
  const [train = [], test] = await Promise.all([...context.sources.keys()].map(read));
  const columns = Array.from({ length: size }, (_, index) => `p${index}`);
  await (test
    ? writeExamples(context, { columns, train, test })
    : writeRandomSplit(context, columns, train));
}
