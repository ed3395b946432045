import { partOf } from "@mlproctor/grading";
import type { HeldOutPart } from "@mlproctor/sdk";
import type { Month } from "./visits.ts";

/** Each row of a table, and each answer's id, starts with its patient and an underscore. */
const patientOf = (text: string): string => text.split("_", 1)[0] ?? "";

/** The study as it would be with only one part's patients. */
export function monthsOfPart(months: readonly Month[], part: HeldOutPart): Month[] {
  const all = new Set(months.flatMap(({ answers }) => Object.keys(answers).map(patientOf)));
  const patients = new Set(partOf(all, part));
  const isIn = (text: string): boolean => patients.has(patientOf(text));
  const rowsOf = (csv: string): string[] =>
    csv
      .split(/(?<=\n)/)
      .slice(1)
      .filter(isIn);
  const kept: Month[] = [];
  // Samples from a month in which none of these patients has a visit wait for the next that does.
  let waiting = { proteins: "", peptides: "" };
  for (const { tables, answers } of months) {
    const proteins = waiting.proteins + rowsOf(tables.proteins).join("");
    const peptides = waiting.peptides + rowsOf(tables.peptides).join("");
    const visits = rowsOf(tables.visits).join("");
    waiting = visits ? { proteins: "", peptides: "" } : { proteins, peptides };
    if (!visits) continue;
    const header = (csv: string): string => csv.slice(0, csv.indexOf("\n") + 1);
    kept.push({
      tables: {
        visits: header(tables.visits) + visits,
        proteins: header(tables.proteins) + proteins,
        peptides: header(tables.peptides) + peptides,
      },
      answers: Object.fromEntries(Object.entries(answers).filter(([id]) => isIn(id))),
    });
  }
  return kept;
}
