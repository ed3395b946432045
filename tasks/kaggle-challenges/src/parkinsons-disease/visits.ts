/** The hidden file that holds the held-out patients, as `Month[]`. */
export const MONTHS_FILE = "months.json";

export const PARTS = [1, 2, 3, 4];
export const HORIZONS = [0, 6, 12, 24];

/** What becomes known in one month of the study, and what is asked then. */
export interface Month {
  /** The new rows of each table, as CSV. */
  tables: { visits: string; proteins: string; peptides: string };
  /** The true rating for each prediction that is due, or null where none was recorded. */
  answers: Record<string, number | null>;
}
