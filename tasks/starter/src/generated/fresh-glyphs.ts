import type { PrepareContext } from "@mlproctor/sdk";
import { type Example, writeSplit } from "../write-split.ts";
import { type Draws, drawsFor, times } from "./draws.ts";
import { type Canvas, type Point, paint, pixelColumns, type Stroke } from "./strokes.ts";

const GLYPHS = 12;
const STROKES = 4;
const CANVAS: Canvas = { side: 12, shift: 2.2, wobble: 0.85, noise: 0.16 };
const GRID = [-3, 0, 3].flatMap((x) => [-3, 0, 3].map((y): Point => ({ x, y })));

/** One unbroken line through points of the grid. */
function drawGlyph(draws: Draws): Stroke[] {
  const path = draws.shuffled(GRID).slice(0, STROKES + 1);
  return path.flatMap((from, at) => path.slice(at + 1, at + 2).map((to) => ({ from, to })));
}

/** Small images of the letters of an invented alphabet. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const draws = drawsFor(context);
  const alphabet = times(GLYPHS, (label) => ({ label, strokes: drawGlyph(draws) }));
  const example = (): Example => {
    const { label, strokes } = draws.pick(alphabet);
    return { features: paint(draws, strokes, CANVAS), targets: [label] };
  };
  await writeSplit(context, {
    columns: pixelColumns(CANVAS),
    train: times(2000, example),
    test: times(3000, example),
  });
}
