import { expect, test } from "vitest";
import { isFarBeyond } from "./far-beyond.ts";

test.each([
  ["lower", 100, 60, 45, false],
  ["lower", 100, 60, 29, true],
  ["lower", 100, 90, 75, true],
  ["lower", 30, 0, 0, false],
  ["higher", 0.5, 0.8, 0.85, false],
  ["higher", 0.5, 0.8, 0.91, true],
  ["higher", 10, 20, 25, false],
  ["higher", 10, 20, 31, true],
])(
  "%s is better, baseline %d, reference %d: %d is far beyond is %s",
  (direction, baseline, reference, score, expected) => {
    expect(isFarBeyond(score, { baseline, reference }, { direction })).toBe(expected);
  },
);
