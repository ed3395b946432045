const MAX_LABELS = 1000;

/**
 * The labels of a ranking, as `1 9` or as Python prints a list, `[1.0, 9.0]`. A comma outside
 * brackets is refused, as it could be a decimal comma.
 */
export function parseRanking(text: string): string[] | undefined {
  const listed = /^\[(.*)\]$/s.exec(text)?.[1];
  const labels = (listed?.replaceAll(",", " ") ?? text).trim().split(/\s+/, MAX_LABELS + 1);
  if (labels.length > MAX_LABELS || labels.some((it) => /^$|[,[\]'"]|^nan$/i.test(it))) {
    return undefined;
  }
  return labels.map((label) => (/^\d+(\.0*)?$/.test(label) ? String(Number(label)) : label));
}
