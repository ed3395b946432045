export type Category =
  | "no-code"
  | "wrong-language"
  | "syntax"
  | "unknown-name"
  | "missing-file"
  | "crash"
  | "timeout"
  | "over-limit"
  | "no-output"
  | "wrong-arguments"
  | "wrong-effect";

/** Why a candidate does not pass. */
export interface Failure {
  category: Category;
  evidence: string;
}

const SIGNS: [Category, RegExp][] = [
  ["syntax", /^(Syntax|Indentation|Tab)Error\b|: syntax error|: unexpected EOF/i],
  ["over-limit", /MemoryError|Cannot allocate memory|No space left on device/],
  [
    "unknown-name",
    /^(ModuleNotFound|Attribute|Name)Error\b|cannot import name|No module named|unexpected keyword argument|unrecognized arguments|invalid choice|: (command )?not found$/,
  ],
  ["missing-file", /^FileNotFoundError\b|No such file or directory/],
];

/** What the last lines of a failed candidate's error output show. */
export function failureFromOutput(exitCode: number, output: string): Failure {
  const lines = output.trim().split("\n").slice(-3).reverse();
  for (const line of lines) {
    const [category] = SIGNS.find(([, sign]) => sign.test(line)) ?? [];
    if (category) return { category, evidence: line };
  }
  return { category: "crash", evidence: lines[0] || `exit code ${exitCode}` };
}
