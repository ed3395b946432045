import type { SyntaxNode } from "@lezer/common";
import type { Value } from "../sample.ts";
import type { Reading } from "./given.ts";
import {
  childrenOf,
  itemsOf,
  literalOf,
  parsePython,
  type Scope,
  textOf,
} from "./python-literal.ts";

/** Calls whose arguments set nothing in a library. */
const INERT_CALL = /^(print|range|len|exit|sys\.exit|time\.sleep|sleep|(logging|logger)\.\w+)$/;
const SHELL_CALL = /^(os\.(system|popen)|subprocess\.\w+)$/;
/** Longer values are not followed, so that variables built of variables cannot grow without end. */
const MAX_VARIABLE_CHARACTERS = 500;
const LEAVES = ["String", "FormatString", "Number", "VariableName"];

const quoted = (word: Value): string => `'${String(word).replaceAll("'", "'\\''")}'`;

class PythonReader implements Reading, Scope {
  readonly given: Reading["given"] = [];
  readonly embedded: string[] = [];
  readonly variables = new Map<string, Value>();
  readonly code: string;
  hasSyntaxError = false;
  /** For each call that the walk is inside of, whether its arguments count. */
  readonly #calls: boolean[] = [];

  constructor(code: string) {
    this.code = code;
  }

  enter(node: SyntaxNode): void {
    if (node.type.isError) this.hasSyntaxError = true;
    else if (node.name === "ArgList") this.#calls.push(this.#call(node));
    else if (node.name === "DictionaryExpression") this.#dictionary(node);
    else if (node.name === "VariableName" && node.parent?.name === "ImportStatement") {
      this.given.push({ kind: "word", value: textOf(node, this) });
    } else if (this.#calls.at(-1) && LEAVES.includes(node.name)) {
      const value = literalOf(node, this);
      if (value !== undefined) this.given.push({ kind: "word", value });
    }
  }

  leave(node: SyntaxNode): void {
    if (node.name === "ArgList") this.#calls.pop();
    if (node.name === "AssignStatement") this.#assignment(node);
  }

  #name(name: Value | undefined, value: SyntaxNode | undefined): void {
    if (typeof name !== "string") return;
    this.given.push({ kind: "named", name, value: literalOf(value, this) });
  }

  /** The last part of a chain such as `a.b(1).c` is enough, as each link is a call of its own. */
  #callee(list: SyntaxNode): string {
    const before = this.code.slice(Math.max(list.parent?.from ?? 0, list.from - 200), list.from);
    return /[\w.]*$/.exec(before.trimEnd())?.[0] ?? "";
  }

  #call(list: SyntaxNode): boolean {
    const callee = this.#callee(list);
    if (INERT_CALL.test(callee)) return false;
    const positional: Value[] = [];
    for (const [first, sign, last] of itemsOf(list)) {
      if (first && sign?.name === "AssignOp") this.#name(textOf(first, this), last);
      const value = sign ? undefined : literalOf(first, this);
      if (value !== undefined) positional.push(value);
    }
    const [command] = positional;
    if (SHELL_CALL.test(callee) && command) {
      this.embedded.push(Array.isArray(command) ? command.map(quoted).join(" ") : String(command));
      return true;
    }
    // Some libraries take their settings as a line of options.
    if (typeof command === "string" && command.startsWith("--")) this.embedded.push(`_ ${command}`);
    for (const value of positional) this.given.push({ kind: "positional", value });
    // A shape is often written out, as in randn(8, 3).
    if (positional.length > 1) this.given.push({ kind: "word", value: positional });
    for (const value of [callee, callee.split(".").at(-1) ?? ""]) {
      this.given.push({ kind: "word", value });
    }
    return true;
  }

  #dictionary(node: SyntaxNode): void {
    for (const [key, colon, value] of itemsOf(node)) {
      if (colon?.name === ":") this.#name(literalOf(key, this), value);
    }
  }

  #assignment(node: SyntaxNode): void {
    const [target, sign, source, more] = childrenOf(node).filter((it) => it.name !== "TypeDef");
    const simple = sign?.name === "AssignOp" && !more ? source : undefined;
    if (target?.name === "VariableName") {
      const value = literalOf(simple, this);
      const isKept = value !== undefined && JSON.stringify(value).length <= MAX_VARIABLE_CHARACTERS;
      if (isKept) this.variables.set(textOf(target, this), value);
      else this.variables.delete(textOf(target, this));
    } else if (target?.name === "MemberExpression" && target.lastChild) {
      const member = target.lastChild;
      const key = member.name === "PropertyName" ? undefined : itemsOf(member)[0]?.[0];
      this.#name(key ? literalOf(key, this) : textOf(member, this), simple);
    }
  }
}

/** What Python code passes to calls, with the variables that hold literals filled in. */
export function readPython(code: string): Reading {
  const reader = new PythonReader(code);
  parsePython(code).iterate({
    enter: ({ node }) => reader.enter(node),
    leave: ({ node }) => reader.leave(node),
  });
  return reader;
}
