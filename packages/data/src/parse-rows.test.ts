import fc from "fast-check";
import { expect, test } from "vitest";
import { eachCsvRow, eachPlainRow } from "./parse-rows.ts";

const piece = fc.constantFrom(..."a1é,;|\t \n\r\u00a0\u2003\f\\#'", "\r\n", "😀");

test("text with no quotes is read as the CSV parser reads it", () => {
  const rowsBy = (each, reading) => {
    const rows = [];
    each(reading, (row) => rows.push(row) > 0);
    return rows.filter(({ cells }) => cells.some(Boolean));
  };
  const readings = fc.record({
    text: fc.string({ unit: piece, maxLength: 40, size: "max" }),
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    skipLines: fc.nat(3),
  });
  fc.assert(
    fc.property(readings, (it) => {
      expect(rowsBy(eachPlainRow, it)).toEqual(rowsBy(eachCsvRow, it));
    }),
    { numRuns: 2000 },
  );
});
