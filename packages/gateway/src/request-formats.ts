import type { AssistantMessage, Message, ModelRequest, Tool } from "@mlproctor/sdk";
import { z } from "zod";
import type { Api } from "./reply-formats.ts";

/** A system text, which all three APIs allow among the messages or beside them. */
type Turn = Message | { role: "system"; text: string };

const schema = z.record(z.string(), z.unknown());
const TEXT_ONLY = { error: "only text is supported" };

const text = z
  .union([z.string(), z.array(z.object({ text: z.string() })), z.null()], TEXT_ONLY)
  .optional()
  .transform((it) => (Array.isArray(it) ? it.map((part) => part.text).join("\n") : (it ?? "")));

const role = z
  .enum(["system", "developer", "user", "assistant"])
  .transform((it) => (it === "developer" ? "system" : it));

const toolFields = { name: z.string(), description: z.string().nullish() };

const toolOf = (
  tool: { name: string; description?: string | null },
  input?: Tool["inputSchema"] | null,
): Tool => ({
  name: tool.name,
  description: tool.description ?? "",
  inputSchema: input ?? { type: "object", properties: {} },
});

/** Not every provider can be held to a format, so the model is asked for it. */
function formatTurns(format: Record<string, unknown> | null | undefined): Turn[] {
  if (!format || format.type === "text") return [];
  const shape = format.schema ?? Object(format.json_schema).schema;
  const fitting = shape ? ` that fits this JSON Schema: ${JSON.stringify(shape)}` : ".";
  return [{ role: "system", text: `Reply with nothing but one JSON object${fitting}` }];
}

function requestOf(
  turns: readonly Turn[],
  tools?: Tool[],
  stop?: string | string[] | null,
): ModelRequest {
  const system = turns
    .flatMap((it) => (it.role === "system" && it.text ? it.text : []))
    .join("\n\n");
  const messages: Message[] = [];
  for (const turn of turns) {
    const last = messages.at(-1);
    if (turn.role === "assistant" && last?.role === "assistant") {
      last.text = [last.text, turn.text].filter(Boolean).join("\n");
      last.toolCalls = [...(last.toolCalls ?? []), ...(turn.toolCalls ?? [])];
    } else if (turn.role !== "system") messages.push(turn);
  }
  return {
    ...(system ? { system } : {}),
    messages,
    ...(tools?.length ? { tools } : {}),
    ...(stop ? { stop: [stop].flat() } : {}),
    growing: messages.length > 1,
  };
}

const chat = z
  .object({
    messages: z.array(
      z.object({
        role: z.union([role, z.literal("tool")]),
        content: text,
        tool_call_id: z.string().nullish(),
        tool_calls: z
          .array(
            z.object({
              id: z.string(),
              function: z.object({ name: z.string(), arguments: z.string() }),
            }),
          )
          .nullish(),
      }),
    ),
    tools: z
      .array(z.object({ function: z.object({ ...toolFields, parameters: schema.nullish() }) }))
      .nullish(),
    stop: z.union([z.string(), z.array(z.string())]).nullish(),
    response_format: schema.nullish(),
    n: z.literal(1, "only one reply can be asked for").nullish(),
  })
  .transform((body) => {
    const turns = body.messages.map(({ role, content: text, tool_call_id, tool_calls }): Turn => {
      if (role === "tool") return { role, toolCallId: tool_call_id ?? "", text };
      if (role !== "assistant") return { role, text };
      return {
        role,
        text,
        toolCalls: tool_calls?.map(({ id, function: call }) => ({ id, ...call })),
      };
    });
    const tools = body.tools?.map(({ function: it }) => toolOf(it, it.parameters));
    return requestOf([...turns, ...formatTurns(body.response_format)], tools, body.stop);
  });

const responseItem = z.union(
  [
    z
      .object({ role, content: text })
      .transform(({ role, content }): Turn[] => [{ role, text: content }]),
    z
      .object({
        type: z.literal("function_call"),
        call_id: z.string(),
        name: z.string(),
        arguments: z.string(),
      })
      .transform(({ call_id: id, name, arguments: input }): Turn[] => [
        { role: "assistant", text: "", toolCalls: [{ id, name, arguments: input }] },
      ]),
    z
      .object({ type: z.literal("function_call_output"), call_id: z.string(), output: text })
      .transform(({ call_id, output }): Turn[] => [
        { role: "tool", toolCallId: call_id, text: output },
      ]),
    z.object({ type: z.literal("reasoning") }).transform((): Turn[] => []),
  ],
  "only text messages and function calls are supported",
);

const responses = z
  .object({
    instructions: text,
    input: z.preprocess(
      (it) => (typeof it === "string" ? [{ role: "user", content: it }] : it),
      z.array(responseItem),
    ),
    tools: z.array(z.object({ ...toolFields, parameters: schema.nullish() })).nullish(),
    text: z.object({ format: schema.nullish() }).nullish(),
    previous_response_id: z.null("nothing is stored, so send the whole conversation").optional(),
  })
  .transform(({ instructions, input, tools, text }) =>
    requestOf(
      [{ role: "system", text: instructions }, ...input.flat(), ...formatTurns(text?.format)],
      tools?.map((it) => toolOf(it, it.parameters)),
    ),
  );

const block = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.literal("text"), text: z.string() }),
    z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: schema }),
    z.object({ type: z.literal("tool_result"), tool_use_id: z.string(), content: text }),
    z.object({ type: z.enum(["thinking", "redacted_thinking"]) }),
  ],
  "only text and tools are supported",
);

function turnsOfBlock(role: "user" | "assistant", it: z.output<typeof block>): Turn[] {
  if (it.type === "text") return [{ role, text: it.text }];
  if (it.type === "tool_result")
    return [{ role: "tool", toolCallId: it.tool_use_id, text: it.content }];
  if (it.type !== "tool_use") return [];
  const toolCalls = [{ id: it.id, name: it.name, arguments: JSON.stringify(it.input) }];
  return [{ role: "assistant", text: "", toolCalls } satisfies AssistantMessage];
}

const messages = z
  .object({
    system: text,
    messages: z.array(
      z.object({
        role: z.enum(["user", "assistant"]),
        content: z.preprocess(
          (it) => (typeof it === "string" ? [{ type: "text", text: it }] : it),
          z.array(block),
        ),
      }),
    ),
    tools: z.array(z.object({ ...toolFields, input_schema: schema })).nullish(),
    stop_sequences: z.array(z.string()).nullish(),
    output_config: z.object({ format: schema.nullish() }).nullish(),
  })
  .transform((body) =>
    requestOf(
      [
        { role: "system", text: body.system },
        ...body.messages.flatMap(({ role, content }) =>
          content.flatMap((it) => turnsOfBlock(role, it)),
        ),
        ...formatTurns(body.output_config?.format),
      ],
      body.tools?.map((it) => toolOf(it, it.input_schema)),
      body.stop_sequences,
    ),
  );

/** Reads each API's request as ours. The model and its settings are the experiment's, so theirs are dropped. */
export const decoders: Record<Api, z.ZodType<ModelRequest>> = { chat, responses, messages };
