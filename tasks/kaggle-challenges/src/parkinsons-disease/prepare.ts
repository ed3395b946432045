import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { orderByContent, sourceRows, splitRows, tableText, writeTable } from "@mlproctor/data";
import { type PrepareContext, profileSetting, UserError } from "@mlproctor/sdk";
import { HORIZONS, MONTHS_FILE, type Month, PARTS } from "./visits.ts";

const KEYS = ["patient_id", "visit_month"];
const CLINICAL = [...PARTS.map((part) => `updrs_${part}`), "upd23b_clinical_state_on_medication"];
const COLUMNS = {
  train_clinical_data: CLINICAL,
  supplemental_clinical_data: CLINICAL,
  train_proteins: ["UniProt", "NPX"],
  train_peptides: ["UniProt", "Peptide", "PeptideAbundance"],
};
/** Far above the source's ids. */
const FIRST_TEST_ID = 1_000_001;

interface Row {
  patient: number;
  month: number;
  values: string[];
}

const headerOf = (columns: readonly string[]): string[] => ["visit_id", ...KEYS, ...columns];
const cellsOf = ({ patient, month, values }: Row): (string | number)[] => [
  ...[`${patient}_${month}`, patient, month],
  ...values,
];

async function readRows(context: PrepareContext, table: keyof typeof COLUMNS): Promise<Row[]> {
  const file = `${table}.csv`;
  if (!context.sources.has(file)) {
    context.report(`warning: There is no ${file}, so that table is left empty.`);
    return [];
  }
  const rows = await sourceRows(context, file, [...KEYS, ...COLUMNS[table]]);
  return rows.map(({ line, cells: [patient = "", month = "", ...values] }) => {
    const ratings =
      COLUMNS[table] === CLINICAL ? values.slice(0, PARTS.length).filter(Boolean) : [];
    if (![patient, month, ...ratings].every((cell) => /^\d+(\.\d*)?$/.test(cell))) {
      throw new UserError(`${file}: line ${line}: its id, month and ratings must be numbers.`);
    }
    return { patient: Number(patient), month: Number(month), values };
  });
}

function answersFor(visits: readonly Row[], all: readonly Row[]): Month["answers"] {
  const answers: Month["answers"] = {};
  for (const { patient, month } of visits) {
    for (const horizon of HORIZONS) {
      const later = all.find((it) => it.patient === patient && it.month === month + horizon);
      for (const part of PARTS) {
        const rating = later?.values[part - 1];
        answers[`${patient}_${month}_updrs_${part}_plus_${horizon}_months`] = rating
          ? Number(rating)
          : null;
      }
    }
  }
  return answers;
}

/** Holds out whole patients. Nothing about them is public: the grader reveals them by the month. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const clinical = await readRows(context, "train_clinical_data");
  const patients = orderByContent([...new Set(clinical.map((it) => it.patient))], String);
  const { train, test } = splitRows(patients, {
    kind: "tail",
    testShare: profileSetting(context, "testShare"),
  });
  if (train.length === 0) throw new UserError(`${patients.length} patients are too few to split.`);
  const testIds = new Map(test.map((patient, index) => [patient, FIRST_TEST_ID + index]));

  /** Publishes the other patients' rows, and returns the held-out ones. */
  const divide = async (table: keyof typeof COLUMNS, given?: Row[]): Promise<Row[]> => {
    const rows = given ?? (await readRows(context, table));
    const shown = rows.filter(({ patient }) => !testIds.has(patient)).map(cellsOf);
    await writeTable(join(context.publicDir, `${table}.csv`), headerOf(COLUMNS[table]), shown);
    return rows
      .flatMap((row) =>
        testIds.has(row.patient) ? { ...row, patient: testIds.get(row.patient) ?? 0 } : [],
      )
      .sort((a, b) => a.patient - b.patient);
  };
  const visits = await divide("train_clinical_data", clinical);
  const proteins = await divide("train_proteins");
  const peptides = await divide("train_peptides");
  await divide("supplemental_clinical_data");

  const schedule = [...new Set(visits.map(({ month }) => month))].sort((a, b) => a - b);
  const months = schedule.map((month, index): Month => {
    const isNew = (row: Row): boolean =>
      row.month <= month && row.month > (schedule[index - 1] ?? -1);
    const csv = (rows: Row[], columns: string[]): string =>
      tableText(headerOf(columns), rows.filter(isNew).map(cellsOf));
    return {
      tables: {
        visits: csv(
          visits.map((visit) => ({ ...visit, values: [] })),
          [],
        ),
        proteins: csv(proteins, COLUMNS.train_proteins),
        peptides: csv(peptides, COLUMNS.train_peptides),
      },
      answers: answersFor(visits.filter(isNew), visits),
    };
  });
  await writeFile(join(context.hiddenDir, MONTHS_FILE), JSON.stringify(months));
}
