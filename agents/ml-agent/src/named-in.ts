/** Whether a name stands alone at a place in a text, and is not part of a longer one. */
function standsAlone(text: string, at: number, length: number): boolean {
  const after = text.slice(at + length, at + length + 2);
  return !/[\w/.-]/.test(text.charAt(at - 1)) && !/^([\w/-]|\.\w)/.test(after);
}

/** Those of some names that a reply mentions, in its order. What a model makes up is left out. */
export function namedIn(reply: string, names: readonly string[]): string[] {
  const text = reply.toLowerCase().replaceAll("./", "");
  const placeOf = (name: string): number => {
    let at = text.indexOf(name);
    while (at >= 0 && !standsAlone(text, at, name.length)) at = text.indexOf(name, at + 1);
    return at;
  };
  return names
    .map((name) => ({ name, at: placeOf(name.toLowerCase()) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ name }) => name);
}
