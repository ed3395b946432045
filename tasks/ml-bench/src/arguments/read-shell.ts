import {
  type Command,
  forEachChild,
  parse,
  type SyntaxNode,
  type Word,
  type WordPart,
} from "unbash";
import type { Given, Reading } from "./given.ts";

/** Commands whose arguments set nothing in a library. */
const INERT_COMMANDS = ["echo", "printf", "sleep", "exit", "true", "false", ":"];
const MAX_VARIABLE_CHARACTERS = 500;

type Variables = Map<string, string>;

const isOption = (word: string): boolean => /^--?[a-z]/i.test(word);

function expandedPart(part: WordPart, variables: Variables): string {
  if (part.type === "DoubleQuoted") {
    return part.parts.map((it) => expandedPart(it, variables)).join("");
  }
  if ("value" in part) return part.value;
  return variables.get(part.text.replace(/^\$\{?|\}$/g, "")) ?? part.text;
}

const expanded = ({ parts, value }: Word, variables: Variables): string =>
  parts?.map((part) => expandedPart(part, variables)).join("") ?? value;

/** No parser knows how many values an option takes, so the words after its first count both ways. */
function optionsIn(words: readonly string[]): Given[] {
  const groups: { name?: string; values: string[] }[] = [{ values: [] }];
  for (const word of words) {
    const [, name, value] = (isOption(word) && /^--?([^=]+)(?:=(.*))?$/s.exec(word)) || [];
    if (name) groups.push({ name, values: value === undefined ? [] : [value] });
    else groups.at(-1)?.values.push(word);
  }
  return groups.flatMap(({ name, values }): Given[] => {
    const loose = values.slice(name ? 1 : 0).map((value): Given => ({ kind: "word", value }));
    if (!name) return loose;
    const [first] = values;
    const isSwitchedOff = /^(false|0)$/i.test(first ?? "");
    const readings = [!isSwitchedOff, ...values.slice(0, 1), ...(loose.length > 0 ? [values] : [])];
    return [...readings.map((value): Given => ({ kind: "named", name, value })), ...loose];
  });
}

function pythonIn({ redirects }: Command, words: readonly string[]): string[] {
  if (!/(^|\/)python[\d.]*$/.test(words[0] ?? "")) return [];
  const inline = words[1] === "-c" ? words.slice(2, 3) : [];
  return [...inline, ...redirects.flatMap((it) => (it.type === "HereDoc" ? it.body.text : []))];
}

/** What a shell script passes to its commands, with the variables that it sets filled in. */
export function readShell(code: string): Reading {
  const script = parse(code);
  const reading: Reading = { given: [], embedded: [], hasSyntaxError: Boolean(script.errors?.[0]) };
  const variables: Variables = new Map();

  const readCommand = (command: Command): void => {
    for (const it of [...command.prefix, ...command.args]) {
      if (it.type !== "Assignment" || it.value.type !== "Word") continue;
      const value = expanded(it.value, variables).slice(0, MAX_VARIABLE_CHARACTERS);
      variables.set(it.name, value);
      // Only what reaches a command's environment is passed on.
      if (command.name) reading.given.push({ kind: "named", name: it.name, value });
    }
    if (!command.name || INERT_COMMANDS.includes(command.name.value)) return;
    const words = [command.name, ...command.args].flatMap((it) =>
      it.type === "Word" ? expanded(it, variables) : [],
    );
    const files = command.redirects.flatMap((it) =>
      it.type === "Redirect" && it.target && !it.operator.endsWith("&") ? it.target : [],
    );
    for (const given of optionsIn(words)) reading.given.push(given);
    for (const file of files)
      reading.given.push({ kind: "word", value: expanded(file, variables) });
    reading.embedded.push(...pythonIn(command, words));
  };
  const visit = (node: SyntaxNode): void => {
    if (node.type === "Command") readCommand(node);
    forEachChild(node, visit);
  };
  visit(script);
  return reading;
}
