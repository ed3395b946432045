import { type Draws, times } from "./draws.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Stroke {
  from: Point;
  to: Point;
}

export interface Canvas {
  /** The image's width and height in pixels. */
  side: number;
  /** The furthest that the figure lies from the middle, in pixels along each axis. */
  shift: number;
  /** How far each end of a stroke strays, as a standard deviation in pixels. */
  wobble: number;
  /** Each pixel's noise, as a standard deviation in shares of full ink. */
  noise: number;
}

const FULL_INK = 9;

export const pixelColumns = ({ side }: Canvas): string[] => times(side * side, (at) => `p${at}`);

const clipped = (share: number): number => Math.min(1, Math.max(0, share));

function distance(x: number, y: number, { from, to }: Stroke): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = clipped(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy));
  const offX = x - from.x - along * dx;
  const offY = y - from.y - along * dy;
  return Math.sqrt(offX * offX + offY * offY);
}

/** The pixels, row by row and from 0 to 9, of strokes that are given around the origin. */
export function paint(draws: Draws, strokes: readonly Stroke[], canvas: Canvas): number[] {
  const { side, shift, wobble, noise } = canvas;
  const place = (): number => (side - 1) / 2 + draws.uniform(-shift, shift);
  const [left, top] = [place(), place()];
  const move = ({ x, y }: Point): Point => ({
    x: left + x + draws.normal(wobble),
    y: top + y + draws.normal(wobble),
  });
  const moved = strokes.map(({ from, to }) => ({ from: move(from), to: move(to) }));
  return times(side * side, (at) => {
    let nearest = 1;
    for (const stroke of moved) {
      nearest = Math.min(nearest, distance(at % side, Math.floor(at / side), stroke));
    }
    // Even noise with this range has the wanted deviation, and is far quicker to draw.
    const ink = 1 - nearest + Math.sqrt(3) * draws.uniform(-noise, noise);
    return Math.round(FULL_INK * clipped(ink));
  });
}
