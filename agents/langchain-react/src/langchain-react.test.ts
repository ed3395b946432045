import { fileURLToPath } from "node:url";
import { toolNameOf } from "@mlproctor/sdk";
import { conformanceChecks, tryAgent } from "@mlproctor/testkit";
import { describe, expect, test } from "vitest";

const agent = fileURLToPath(new URL("..", import.meta.url));
const say = (action, input) => ({ toolCalls: [{ name: toolNameOf(action), input }] });
const look = say("List Files", { dir_path: "." });
const finish = say("Final Answer", { final_answer: "" });
const work = (replies) =>
  tryAgent({ agent, models: { main: (_, turn) => replies[turn] ?? finish } });

describe("conformance", () => {
  for (const { name, run } of conformanceChecks({ agent, say })) test(name, run);
});

test("our actions are its tools, and turns go back whole through LangChain", async () => {
  const { calls } = await work([
    { thinking: "Hmm", toolCalls: [...look.toolCalls, ...look.toolCalls] },
  ]);
  expect(calls[0].request.tools).toHaveLength(9);
  expect(calls[0].request.tools[0]).toMatchObject({
    name: "list_files",
    inputSchema: { required: ["dir_path"] },
  });
  expect(calls[1].request.messages.slice(1)).toMatchObject([
    { role: "assistant", native: { format: "scripted", content: "Hmm" } },
    { role: "tool", toolCallId: "call_1_0" },
    { role: "tool", toolCallId: "call_1_1" },
  ]);
});

test("a call to an unknown tool is a step in the log", async () => {
  const { steps } = await work([say("search the web", {})]);
  expect(steps[0]).toMatchObject({ action: "search_the_web", observation: { ok: false } });
});

test.each([
  [[look, "Final Answer: MAE 30."], "Final Answer: MAE 30."],
  [[look, "I am done.", "Really."], "Really."],
])("a closing message becomes the Final Answer (case %#)", async (replies, final_answer) => {
  expect((await work(replies)).steps.at(-1)).toMatchObject({
    step: 2,
    action: "Final Answer",
    input: { final_answer },
  });
});

test("turns that overflowed stay out of later requests", async () => {
  const { calls } = await work([look, look, look, look, { overflow: true }, look]);
  expect(calls.map(({ request }) => (request.messages.length - 1) / 2)).toEqual([
    0, 1, 2, 3, 4, 2, 3,
  ]);
});
