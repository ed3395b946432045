/** Words are what white space parts, whatever a tokenizer makes of them. */
export function countWords(text: string): number {
  let count = 0;
  for (const _ of text.matchAll(/\S+/g)) count += 1;
  return count;
}

/** Where the line that holds a position ends, with its line break. */
export const endOfLine = (text: string, position: number): number =>
  text.indexOf("\n", position) + 1 || text.length;
