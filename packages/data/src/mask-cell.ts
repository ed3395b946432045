/**
 * The runs of a mask, as `start length start length …`, or `-` for none. Pixels count from 1.
 * Undefined unless the runs are in order, do not overlap, and lie within `pixels`.
 */
export function parseMask(text: string, pixels = Number.MAX_SAFE_INTEGER): number[] | undefined {
  if (text === "-") return [];
  const words = text.split(/\s+/, Math.min(2 * pixels + 1, 2 ** 31));
  const runs = words.map((word) => (/^\d+$/.test(word) ? Number(word) : Number.NaN));
  let next = 1;
  for (let index = 0; index < runs.length; index += 2) {
    const [start = Number.NaN, length = Number.NaN] = [runs[index], runs[index + 1]];
    if (!(start >= next && length >= 1 && start + length - 1 <= pixels)) return undefined;
    next = start + length;
  }
  return runs;
}

/** The text of a mask that is stored row by row. Its pixels count down each column in turn. */
export function encodeMask(values: ArrayLike<number>, height: number, width: number): string {
  const runs: number[] = [];
  let length = 0;
  for (let pixel = 0; pixel <= height * width; pixel++) {
    if (pixel < height * width && values[(pixel % height) * width + Math.floor(pixel / height)]) {
      length += 1;
    } else if (length > 0) {
      runs.push(pixel - length + 1, length);
      length = 0;
    }
  }
  return runs.join(" ") || "-";
}
