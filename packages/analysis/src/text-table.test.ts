import { expect, test } from "vitest";
import { textTable } from "./text-table.ts";

test("columns line up with wide and combining characters", () => {
  const columns = [
    { title: "name", text: ([name]) => name },
    { title: "n", text: ([, count]) => count, align: "right" },
  ];
  const rows = [
    ["数字分类", "1"],
    ["cafe\u0301 ↓", "200"],
  ];
  expect(textTable(columns, rows).split("\n")).toEqual([
    "name        n",
    "数字分类    1",
    "cafe\u0301 ↓    200",
  ]);
});
