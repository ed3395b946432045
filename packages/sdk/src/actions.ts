import { z } from "zod";

const path = (what: string) => z.string().min(1).describe(`${what}, relative to the workspace`);
const text = (what: string) => z.string().describe(what);
// Models often quote numbers.
const line = (what: string) =>
  z.preprocess(
    (value) => (typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value),
    z.int().min(1).max(100_000_000).describe(what),
  );

const lineRange = {
  start_line_number: line("the first line, counted from 1"),
  end_line_number: line("the last line, included"),
};
const edit = {
  script_name: path("the script to start from, taken as empty if it does not exist"),
  edit_instruction: text("the change to make, in full detail"),
  save_name: path("where to save the result"),
};

function action<Shape extends z.ZodRawShape>(description: string, shape: Shape) {
  return { description, input: z.strictObject(shape) };
}

/** Every action. Those that MLAgentBench has keep its names and keys. */
export const actionDefinitions = {
  "List Files": action("Lists one folder. Folders end in /.", {
    dir_path: text("the folder, relative to the workspace"),
  }),
  "Read File": action("Returns a text file. The middle of a long one is left out.", {
    file_name: path("the file"),
  }),
  "Write File": action("Creates or replaces a text file.", {
    file_name: path("the file"),
    content: text("the whole new content"),
  }),
  "Append File": action("Adds text to the end of a file.", {
    file_name: path("the file"),
    content: text("the text to add"),
  }),
  "Copy File": action("Copies one file, replacing the destination if it exists.", {
    source: path("the file to copy"),
    destination: path("the new file"),
  }),
  "Undo Edit Script": action("Takes back the latest AI edit that was saved to a script.", {
    script_name: path("the script"),
  }),
  "Execute Script": action("Runs a Python script and returns what it printed.", {
    script_name: path("the script"),
  }),
  "Execute Command": action("Runs a shell line in the workspace and returns what it printed.", {
    command: text("the shell line"),
  }),
  "Python REPL": action("Runs Python code in an interpreter that keeps its variables.", {
    command: text("the code"),
  }),
  "Validate Submission": action(
    "Checks the form of the submission. It does not reveal the score.",
    {},
  ),
  Submit: action(
    "Scores the submission on the public part of the test data. It can be used only a few times.",
    {},
  ),
  "Request Help": action("Asks the person who supervises the run, and returns the reply.", {
    request: text("the question"),
  }),
  "Final Answer": action("Ends the run. The files in the workspace are graded, not this text.", {
    final_answer: text("what you did and what you measured"),
  }),
  "Understand File": action("Has an assistant read a file and answer a question about it.", {
    file_name: path("the file"),
    things_to_look_for: text("what you want to know"),
  }),
  "Append Summary to Research Log": action("Adds a note to the research log.", {
    content: text("the note"),
  }),
  "Inspect Script Lines": action("Shows a range of a file's lines, at most 100 apart.", {
    script_name: path("the file"),
    ...lineRange,
  }),
  "Edit Script (AI)": action("Has an assistant rewrite a script, and returns the diff.", edit),
  "Edit Script Segment (AI)": action(
    "Has an assistant rewrite a range of a script's lines, and returns the diff.",
    { ...edit, ...lineRange },
  ),
  Reflection: action("Has an assistant think a question over, given the research log.", {
    things_to_reflect_on: text("the question"),
  }),
  "Retrieval from Research Log": action("Summarises what the research log says about a plan.", {
    current_plan: text("the plan"),
  }),
};

export type ActionName = keyof typeof actionDefinitions;
export type ActionInput<Name extends ActionName> = z.output<
  (typeof actionDefinitions)[Name]["input"]
>;

/** The actions that the paper's agents are shown. The others still run when they are named. */
export const PAPER_ACTIONS: readonly ActionName[] = [
  "List Files",
  "Copy File",
  "Undo Edit Script",
  "Execute Script",
  "Final Answer",
  "Understand File",
  "Inspect Script Lines",
  "Edit Script (AI)",
];

export function isActionName(name: string): name is ActionName {
  return Object.hasOwn(actionDefinitions, name);
}

/** An action as an agent shows it to its model. */
export interface ActionSpec {
  name: ActionName;
  /** The name in a form that providers accept for tools, such as `edit_script_ai`. */
  toolName: string;
  description: string;
  /** What each input key is for. */
  usage: Record<string, string>;
  inputSchema: Record<string, unknown>;
}

export function toolNameOf(name: string): string {
  return (name.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("_");
}

const specs = new Map<ActionName, ActionSpec>();

/** Each caller gets a copy of its own. */
export function actionSpec(name: ActionName): ActionSpec {
  const spec = specs.get(name) ?? deriveSpec(name);
  specs.set(name, spec);
  return structuredClone(spec);
}

function deriveSpec(name: ActionName): ActionSpec {
  const { description, input } = actionDefinitions[name];
  const { $schema: _, ...inputSchema } = z.toJSONSchema(input, { target: "draft-7" });
  const usage = Object.entries(inputSchema.properties ?? {}).map(([key, property]) => [
    key,
    typeof property === "object" ? property.description : "",
  ]);
  return {
    name,
    toolName: toolNameOf(name),
    description,
    usage: Object.fromEntries(usage),
    inputSchema,
  };
}
