import {
  type ActionName,
  actionDefinitions,
  actionSpec,
  isActionName,
  type Observation,
} from "@mlproctor/sdk";
import type { z } from "zod";
import { suggestion } from "../registry/select.ts";
import { Refusal } from "../workspace/refusal.ts";
import type { ActionContext, ActionHandler } from "./action-context.ts";
import { editScript, editSegment, undoEdit } from "./edit-actions.ts";
import { executeCommand, executeScript, pythonRepl } from "./execution-actions.ts";
import {
  appendFile,
  copyFile,
  inspectLines,
  listFiles,
  readFile,
  writeFile,
} from "./file-actions.ts";
import { appendToLog, reflect, retrieveFromLog } from "./research-log.ts";
import { understandFile } from "./understand-file.ts";

export const NO_HELP = "The person gave no answer. Go on by yourself.";

const handlers: { [Name in ActionName]: ActionHandler<Name> } = {
  "List Files": listFiles,
  "Read File": readFile,
  "Write File": writeFile,
  "Append File": appendFile,
  "Copy File": copyFile,
  "Undo Edit Script": undoEdit,
  "Execute Script": executeScript,
  "Execute Command": executeCommand,
  "Python REPL": pythonRepl,
  "Request Help": async ({ request }, { askPerson }) => (await askPerson?.(request)) || NO_HELP,
  "Validate Submission": (_, { checkSubmission }) => checkSubmission(),
  Submit: async (_, { submit }) => (await submit?.()) ?? "",
  "Final Answer": async () => "end",
  "Understand File": understandFile,
  "Append Summary to Research Log": appendToLog,
  "Inspect Script Lines": inspectLines,
  "Edit Script (AI)": editScript,
  "Edit Script Segment (AI)": editSegment,
  Reflection: reflect,
  "Retrieval from Research Log": retrieveFromLog,
};

const MODEL_BACKED: readonly ActionName[] = [
  "Understand File",
  "Edit Script (AI)",
  "Edit Script Segment (AI)",
  "Reflection",
  "Retrieval from Research Log",
];

function whyUnavailable(name: ActionName, context: ActionContext): string | undefined {
  if (name === "Request Help" && !context.askPerson) return "nobody supervises this run";
  if (name === "Submit" && !context.submit) return "this run gets no feedback";
  if (MODEL_BACKED.includes(name) && !context.callModel) return "this run has no model";
  return undefined;
}

export function availableActions(context: ActionContext): ActionName[] {
  return (Object.keys(handlers) as ActionName[]).filter((name) => !whyUnavailable(name, context));
}

function inputProblem(issue: z.core.$ZodIssue): string {
  if (issue.code === "unrecognized_keys")
    return `it does not take ${issue.keys.join(", ").slice(0, 200)}`;
  const key = issue.path.join(".");
  if (!key) return "it is not a JSON object";
  return issue.input === undefined ? `${key} is missing` : `${key} is wrong (${issue.message})`;
}

async function dispatch(
  name: string,
  input: unknown,
  context: ActionContext,
): Promise<Observation | string> {
  const refuseName = (problem: string): Refusal =>
    new Refusal(`${problem} The actions are: ${availableActions(context).join(", ")}.`);
  if (!isActionName(name)) {
    const hint = suggestion(name, availableActions(context));
    throw refuseName(`There is no action "${name.slice(0, 100)}".${hint}`);
  }
  const unavailable = whyUnavailable(name, context);
  if (unavailable) throw refuseName(`${name} is not available: ${unavailable}.`);

  const parsed = actionDefinitions[name].input.safeParse(input ?? {}, { reportInput: true });
  if (!parsed.success) {
    const problems = parsed.error.issues.map(inputProblem).join("; ");
    const usage = JSON.stringify(actionSpec(name).usage, null, 2);
    throw new Refusal(
      `Bad input for ${name}: ${problems}. Give a JSON object with these keys:\n${usage}`,
    );
  }
  return (handlers[name] as ActionHandler<ActionName>)(parsed.data, context);
}

/** Carries out an action. What the agent got wrong comes back as an observation. */
export async function perform(
  name: string,
  input: unknown,
  context: ActionContext,
): Promise<Observation> {
  try {
    const result = await dispatch(name, input, context);
    return typeof result === "string" ? { ok: true, text: result } : result;
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, text: `EnvError: ${error.message}` };
    throw error;
  }
}
