import type { SyntaxNode, Tree } from "@lezer/common";
import { parser } from "@lezer/python";
import type { Value } from "../sample.ts";

export const MAX_LITERAL_DEPTH = 16;
const MAX_ITEMS = 200;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", "\n": "" };
const CONSTANTS = new Map<string, Value>([
  ["True", true],
  ["False", false],
  ["None", null],
]);

/** Source code, and the variables whose values are known at some point of it. */
export interface Scope {
  code: string;
  variables: ReadonlyMap<string, Value>;
}

/** The parser stumbles over numbers such as `4.`, so it gets them with a space for the point. */
export const parsePython = (code: string, { strict = false } = {}): Tree =>
  parser.configure({ strict }).parse(code.replace(/(?<![\w.])(\d+)\.(?![\w.])/g, "$1 "));

export const textOf = (node: SyntaxNode, { code }: Scope): string => code.slice(node.from, node.to);

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.name !== "Comment") children.push(child);
  }
  return children;
}

/** The runs of nodes between the commas of something in brackets. */
export function itemsOf(node: SyntaxNode): SyntaxNode[][] {
  const items: SyntaxNode[][] = [[]];
  for (const child of childrenOf(node).slice(1, -1)) {
    if (child.name === ",") items.push([]);
    else items.at(-1)?.push(child);
  }
  return items.filter((item) => item.length > 0);
}

function unquoted(text: string): string {
  const [, prefix = "", quote = ""] = /^([a-z]*)("""|'''|"|')/i.exec(text) ?? [];
  const body = text.slice(prefix.length + quote.length, -quote.length);
  if (/r/i.test(prefix)) return body;
  return body.replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|[nrt\n\\'"])/g, (_, escaped: string) =>
    escaped.length > 1
      ? String.fromCharCode(Number.parseInt(escaped.slice(1), 16))
      : (ESCAPES[escaped] ?? escaped),
  );
}

/** Undefined unless all are known. */
const allOf = (values: (Value | undefined)[]): Value[] | undefined =>
  values.length > MAX_ITEMS || values.includes(undefined) ? undefined : (values as Value[]);

/** The value of a literal or of a known variable, and otherwise undefined. Nothing is evaluated. */
export function literalOf(
  node: SyntaxNode | undefined,
  scope: Scope,
  depth = 0,
): Value | undefined {
  if (!node || depth > MAX_LITERAL_DEPTH) return undefined;
  const text = textOf(node, scope);
  const inner = (child: SyntaxNode | undefined): Value | undefined =>
    literalOf(child, scope, depth + 1);
  const alone = (item: SyntaxNode[]): Value | undefined =>
    item.length === 1 ? inner(item[0]) : undefined;
  switch (node.name) {
    case "Number": {
      const number = Number(text.replaceAll("_", ""));
      return Number.isFinite(number) ? number : undefined;
    }
    case "Boolean":
    case "None":
      return CONSTANTS.get(text);
    case "VariableName":
      return scope.variables.get(text);
    case "String":
      return unquoted(text);
    case "FormatString":
      return unquoted(text).replace(/\{(\w+)\}/g, (whole, name: string) =>
        String(scope.variables.get(name) ?? whole),
      );
    case "ContinuedString":
      return allOf(childrenOf(node).map(inner))?.join("");
    case "UnaryExpression": {
      const value = inner(node.lastChild ?? undefined);
      return text.startsWith("-") && typeof value === "number" ? -value : undefined;
    }
    case "BinaryExpression": {
      const [left, sign, right] = childrenOf(node);
      const sides = sign && textOf(sign, scope) === "+" ? [inner(left), inner(right)] : [0];
      return sides.every((it) => typeof it === "string") ? sides.join("") : undefined;
    }
    case "ParenthesizedExpression":
      return alone(itemsOf(node)[0] ?? []);
    case "TupleExpression":
    case "ArrayExpression":
    case "SetExpression":
      return allOf(itemsOf(node).map(alone));
    case "DictionaryExpression": {
      const entries = itemsOf(node).map(([key, colon, value]) =>
        colon?.name === ":" ? allOf([inner(key), inner(value)]) : undefined,
      );
      return allOf(entries) && Object.fromEntries(entries as [string, Value][]);
    }
    default:
      return undefined;
  }
}

/** The value of text that is one Python literal, and otherwise undefined. */
export function parsePythonLiteral(text: string): Value | undefined {
  const code = text.trim();
  try {
    const [statement, more] = childrenOf(parsePython(code, { strict: true }).topNode);
    const [only, extra] = statement?.name === "ExpressionStatement" ? childrenOf(statement) : [];
    return more || extra ? undefined : literalOf(only, { code, variables: new Map() });
  } catch {
    return undefined;
  }
}
