declare module "bibtex-parse" {
  /** Each entry has its `key` and `type`, and its fields under their names in capitals. */
  const bibtex: { entries(text: string): Record<string, string | number | null | undefined>[] };
  export default bibtex;
}
