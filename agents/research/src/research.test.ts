import { fileURLToPath } from "node:url";
import { toolNameOf } from "@mlproctor/sdk";
import { conformanceChecks, tryAgent } from "@mlproctor/testkit";
import { describe, expect, test } from "vitest";

const agent = fileURLToPath(new URL("..", import.meta.url));
const NOTES =
  "Reflection: Fine.\nResearch Plan and Status: The plan.\nFact Check: None.\nThought: Go on.\n";
const bare = (action, input) => ({
  text: `Action: ${action}\nAction Input: ${JSON.stringify(input)}`,
});
const inText = (action, input) => ({ text: NOTES + bare(action, input).text });
const asTool = (action, input) => ({
  text: NOTES,
  toolCalls: [{ name: toolNameOf(action), input }],
});

describe.each([
  ["the paper's form", {}, inText],
  ["native tools", { tools: "native" }, asTool],
  ["actions only", { fields: "action" }, bare],
])("conformance with %s", (_, options, say) => {
  for (const { name, run } of conformanceChecks({ agent, options, say })) test(name, run);
});

async function work(main, { options, steps, fast }) {
  const result = await tryAgent({ agent, options, models: { main, fast }, budget: { steps } });
  const requests = (wanted) =>
    result.calls.filter(({ role }) => role === wanted).map(({ request }) => request);
  return { ...result, main: requests("main"), fast: requests("fast") };
}

const echo = (_, turn) => inText("Execute Command", { command: `echo result-$((${turn}))` });
const results = (request) => JSON.stringify(request).match(/result-\d+/g);

test.each([
  [undefined, ["result-2", "result-3", "result-4"]],
  [{ history: 1 }, ["result-4"]],
])("only the last steps stay in context, with options %j", async (options, expected) => {
  expect(results((await work(echo, { options, steps: 6 })).main[5])).toEqual(expected);
});

test("the paper's eight actions and Validate Submission are offered, and a hidden one still runs", async () => {
  const { main, steps } = await work(echo, { steps: 1 });
  expect(main[0].system.match(/^- [A-Z][\w ()]+(?=: .*\n {2}\{)/gm)).toHaveLength(9);
  expect(main[0].system).not.toContain("Execute Command");
  expect(steps[0].observation.text).toBe("result-0\n");
});

test("options choose the fields and the actions", async () => {
  const options = { fields: "thought,action", offer: "Read File" };
  const [{ system }] = (await work(echo, { options, steps: 1 })).main;
  expect(system).toMatch(/- Read File:.*- Final Answer:.*\nThought:.*\nAction:.*\nAction Input:/s);
  expect(system).not.toMatch(/Fact Check|List Files/);
});

test("a format retry reminds the model and takes no step, and the fifth failure ends the run", async () => {
  const { main, record } = await work(() => bare("List Files", {}), { steps: 9 });
  expect(record).toMatchObject({ endedBy: "format-errors", steps: 0 });
  expect(main).toHaveLength(5);
  expect(main[1].messages.at(-1).text).toContain(
    "It lacks: Reflection, Research Plan and Status, Fact Check, Thought.",
  );
});

test("a long observation is summarised for the model, and kept whole in the log", async () => {
  const flood = () => inText("Execute Command", { command: "seq 1 3000" });
  const { main, fast, steps } = await work(flood, {
    steps: 2,
    fast: (_, turn) => `Summary ${turn}`,
  });
  expect(fast).toHaveLength(3);
  expect(main[1].messages.at(-1).text).toMatch(
    /^Observation:\nThe output was long. In summary:\nSummary 2\n/,
  );
  expect(steps[0].observation.text.split("\n")).toHaveLength(3001);
});

test("if the summary fails, the model gets the observation's two ends", async () => {
  const flood = () => inText("Execute Command", { command: "seq 1 3000" });
  const { main } = await work(flood, { steps: 2, fast: () => ({ overflow: true }) });
  expect(main[1].messages.at(-1).text).toMatch(/^Observation:\n1\n2\n.*left out.*\n3000\n/s);
});

test("retrieval brings back what has left the context, and takes no steps", async () => {
  const fast = (request) => `Recalled ${[...new Set(results(request))].join(" ")}`;
  const { main, record, events } = await work(echo, {
    options: { retrieval: true },
    steps: 6,
    fast,
  });
  expect([record.steps, main.length]).toEqual([6, 6]);
  expect(main[0].system).toContain("- Reflection:");
  expect(main[3].messages[0].text).not.toContain("research log");
  expect(main[4].messages[0].text).toContain("From your research log:\nRecalled result-0");
  expect(events.filter(({ type }) => type === "bookkeeping")).toHaveLength(5 + 2);
});

test("native turns go back whole, with a result for each call", async () => {
  const call = { name: "list_files", input: { dir_path: "." } };
  const { main } = await work(() => ({ thinking: "Hmm", toolCalls: [call, call] }), {
    options: { tools: "native" },
    steps: 3,
  });
  expect(main[1].messages.slice(1)).toMatchObject([
    { role: "assistant", native: { content: "Hmm" } },
    { role: "tool", toolCallId: "call_1_0" },
    { role: "tool", toolCallId: "call_1_1" },
  ]);
});
