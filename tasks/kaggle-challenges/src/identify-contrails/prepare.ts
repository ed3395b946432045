import { join } from "node:path";
import {
  ANSWERS_FILE,
  decodeNpy,
  encodeMask,
  inParallel,
  orderByContent,
  sourceFolderOf,
  writeTable,
} from "@mlproctor/data";
import { type PrepareContext, profileSetting, type SourceFolder, UserError } from "@mlproctor/sdk";

const SIDE = 256;
const MASK = "human_pixel_masks.npy";
const LABELLERS_MASKS = "human_individual_masks.npy";
const ALL_BANDS = ["08", "09", "10", "11", "12", "13", "14", "15", "16"];
/** Those of the false-colour images that the labellers saw. */
const COLOUR_BANDS = ["11", "14", "15"];

/** The records that have all the needed files, in an order that says nothing. */
function wholeRecords(
  files: ReadonlySet<string>,
  needed: readonly string[],
  part: string,
): string[] {
  const records = new Set([...files].map((path) => path.split("/")[0] ?? ""));
  const whole = [...records].filter((record) => needed.every((it) => files.has(`${record}/${it}`)));
  if (whole.length > 0) return orderByContent(whole, (record) => record);
  throw new UserError(`No record in ${part}/ has all of ${needed.join(", ")}.`);
}

async function maskOf(folder: SourceFolder, record: string): Promise<string> {
  const mask = decodeNpy(await folder.read(`${record}/${MASK}`));
  if (mask?.shape.join() === `${SIDE},${SIDE},1`) return encodeMask(mask.values, SIDE, SIDE);
  throw new UserError(`validation/${record}/${MASK} is not a NumPy array of ${SIDE}×${SIDE}×1.`);
}

/** Kaggle's validation records become the test set. All records are numbered anew. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const { publicDir, hiddenDir } = context;
  const everything = profileSetting(context, "allBands") === 1;
  const bands = (everything ? ALL_BANDS : COLOUR_BANDS).map((band) => `band_${band}.npy`);

  const choose = async (source: string, part: string, shown: string[]) => {
    const folder = sourceFolderOf(context, source);
    const files = new Set(await folder.list());
    const records = wholeRecords(files, [...bands, MASK], source).slice(
      0,
      profileSetting(context, part, Infinity),
    );
    const copies = records.flatMap((record, id) =>
      shown.map((name) => ({
        from: `${record}/${name}`,
        to: join(publicDir, part, String(id), name),
      })),
    );
    return { folder, records, copies: copies.filter(({ from }) => files.has(from)) };
  };
  const train = await choose("train", "train", [
    ...bands,
    MASK,
    ...(everything ? [LABELLERS_MASKS] : []),
  ]);
  const test = await choose("validation", "test", bands);
  for (const { folder, copies } of [train, test]) await folder.copy(copies);

  const masks = await inParallel(test.records, (record) => maskOf(test.folder, record));
  const answers = masks.map((mask, id) => [id, mask]);
  await writeTable(join(hiddenDir, ANSWERS_FILE), ["record_id", "encoded_pixels"], answers);
}
