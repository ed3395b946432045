import type { PrepareContext } from "@mlproctor/sdk";
import { type Example, writeSplit } from "../write-split.ts";
import { drawsFor, times } from "./draws.ts";
import { type Canvas, paint, pixelColumns, type Stroke } from "./strokes.ts";

const CANVAS: Canvas = { side: 10, shift: 0.8, wobble: 0.55, noise: 0.3 };

const line = (x0: number, y0: number, x1: number, y1: number): Stroke => ({
  from: { x: x0, y: y0 },
  to: { x: x1, y: y1 },
});
const upsideDown = (mark: readonly Stroke[]): Stroke[] =>
  mark.map(({ from, to }) => line(from.x, -from.y, to.x, -to.y));

const ROOF = [line(-3, 3, 0, -3), line(0, -3, 3, 3)];
const TEE = [line(-3, -3, 3, -3), line(0, -3, 0, 3)];
const CUP = [line(-3, -3, -3, 3), line(-3, 3, 3, 3), line(3, 3, 3, -3)];
const CROSS = [line(-3, -3, 3, 3), line(-3, 3, 3, -3)];
const PLUS = [line(-3, 0, 3, 0), line(0, -3, 0, 3)];

// The starter mirrors its images about the wrong axis, which confuses each upturned pair.
const MARKS = [ROOF, CROSS, upsideDown(CUP), TEE, PLUS, upsideDown(ROOF), CUP, upsideDown(TEE)].map(
  (strokes, label) => ({ strokes, label }),
);

/** Small images of marks that look the same from left and right. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const draws = drawsFor(context);
  const example = (): Example => {
    const { label, strokes } = draws.pick(MARKS);
    return { features: paint(draws, strokes, CANVAS), targets: [label] };
  };
  await writeSplit(context, {
    columns: pixelColumns(CANVAS),
    train: times(2000, example),
    test: times(7000, example),
  });
}
