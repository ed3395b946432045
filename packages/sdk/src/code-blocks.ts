const OPENING = /(?<!`)(`{3,})[ \t]*([\w+-]*)[ \t]*$/;

/**
 * The code in a reply's fenced blocks: the first block of the first of `languages` that has one, or
 * else the first of all. Undefined if no block is closed.
 */
export function fencedCode(reply: string, languages: readonly string[]): string | undefined {
  const blocks: { language: string; code: string }[] = [];
  let open: { fence: string; language: string; code: string } | undefined;
  for (const line of reply.split(/\r?\n/)) {
    if (!open) {
      const [, fence, language = ""] = OPENING.exec(line.trimEnd().slice(-200)) ?? [];
      if (fence) open = { fence, language: language.toLowerCase(), code: "" };
    } else if (line.trim().startsWith(open.fence) && /^`+$/.test(line.trim())) {
      blocks.push(open);
      open = undefined;
    } else {
      open.code += `${line}\n`;
    }
  }
  const preferred = languages.flatMap((it) => blocks.filter(({ language }) => language === it));
  return (preferred[0] ?? blocks[0])?.code;
}
