/** Drops the last digits, in which the machines' sines and logarithms may differ. */
export function rounded(value: number, decimals = 2): number {
  const scale = 10 ** decimals;
  return Math.round(value * scale) / scale;
}
