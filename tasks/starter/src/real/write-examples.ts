import { orderByContent, splitRows } from "@mlproctor/data";
import type { PrepareContext } from "@mlproctor/sdk";
import { UserError } from "@mlproctor/sdk/errors";
import { type Example, type Examples, writeSplit } from "../write-split.ts";
import { setting } from "./setting.ts";

const contentOf = ({ features }: Example): string => JSON.stringify(features);

function unseen(examples: readonly Example[], seen = new Set<string>()): Example[] {
  return examples.filter((example) => seen.size < seen.add(contentOf(example)).size);
}

/** Writes a given split with no example twice, in an order that says nothing of the labels. */
export async function writeExamples(context: PrepareContext, examples: Examples): Promise<void> {
  const seen = new Set<string>();
  const train = orderByContent(unseen(examples.train, seen), contentOf);
  const test = orderByContent(unseen(examples.test, seen), contentOf);
  if (train.length === 0 || test.length === 0) {
    throw new UserError(`Its sources give ${seen.size} examples, too few to split.`);
  }
  await writeSplit(context, { columns: examples.columns, train, test });
}

/** The same, holding out a random `settings.testShare` of the examples. */
export function writeRandomSplit(
  context: PrepareContext,
  columns: readonly string[],
  examples: readonly Example[],
): Promise<void> {
  const testShare = setting(context, "testShare");
  const split = splitRows(unseen(examples), { kind: "random", testShare, seed: 1 });
  return writeExamples(context, { columns, ...split });
}
