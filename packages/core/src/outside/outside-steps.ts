import { capText, MAX_OUTPUT_BYTES } from "@mlproctor/sandbox";
import {
  type AssistantMessage,
  type ModelRequest,
  type Observation,
  parseJsonObject,
} from "@mlproctor/sdk";

/** Frameworks report a failed command in words of their own. */
const FAILED = /Traceback \(most recent call last\)|(returncode\W{1,4}|exit code:? ?)[1-9]/i;

/** A reply of an outside program's model, as the action of a step. */
export function actionOf({ text, toolCalls = [] }: AssistantMessage): {
  action: string;
  input: unknown;
} {
  const calls = toolCalls.map(({ name, arguments: input }) => ({
    name,
    input: parseJsonObject(input) ?? input,
  }));
  const [first, second] = calls;
  if (!first) return { action: "Reply", input: { text } };
  const action = `Tool: ${calls.map(({ name }) => name).join(", ")}`.slice(0, 200);
  return { action, input: second ? calls.map(({ input }) => input) : first.input };
}

/** What the program's next request adds after the model's last reply: that is what came of it. */
export function observationIn({ messages }: ModelRequest): Observation {
  const news = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
  const text = capText(news.map((it) => it.text).join("\n\n"), MAX_OUTPUT_BYTES);
  return { ok: !FAILED.test(text), text };
}
