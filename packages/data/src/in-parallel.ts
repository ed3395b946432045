import pLimit from "p-limit";

const AT_ONCE = 8;

/** Maps a few items at a time. After a failure it starts no more, and waits for those begun. */
export async function inParallel<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const failures: unknown[] = [];
  const results = await pLimit(AT_ONCE).map(items, (item) =>
    failures.length > 0 ? undefined : work(item).catch((error: unknown) => failures.push(error)),
  );
  if (failures.length > 0) throw failures[0];
  return results as Result[];
}
