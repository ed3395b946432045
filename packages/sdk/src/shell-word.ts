/** Text as one argument of a shell line. */
export const shellWord = (text: string): string =>
  /^[\w./=+@:,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
