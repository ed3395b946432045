declare module "jstat" {
  const jStat: {
    studentt: { inv(p: number, freedom: number): number };
    /** The regularised incomplete beta function. */
    ibeta(x: number, a: number, b: number): number;
  };
  export default jStat;
}
