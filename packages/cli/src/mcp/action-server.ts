import {
  type ActionName,
  actionSpec,
  describeBudget,
  findAction,
  messageOf,
  promptFiles,
  type RunContext,
} from "@mlproctor/sdk";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { cliVersion } from "../settings.ts";

const prompt = promptFiles(new URL("../../prompts/", import.meta.url));
const PROGRESS_MS = 5000;

/** The client has its own model, so the actions that need ours are left out. */
const OFFERED: ActionName[] = [
  "List Files",
  "Read File",
  "Inspect Script Lines",
  "Write File",
  "Append File",
  "Copy File",
  "Execute Script",
  "Execute Command",
  "Python REPL",
  "Validate Submission",
  "Final Answer",
];

const PROBLEM_TOOL: Tool = {
  name: "get_problem",
  description: "Returns the problem and the budget that is left. It takes no step.",
  inputSchema: { type: "object", properties: {} },
};

export interface ServedRun {
  context: RunContext;
  /** Settles, once the run is graded, to what the client may be told of that. */
  graded: Promise<string>;
}

const result = (text: string, isError = false): CallToolResult => ({
  content: [{ type: "text", text }],
  isError,
});

async function answer(
  { context, graded }: ServedRun,
  name: string,
  input: unknown,
): Promise<CallToolResult> {
  if (context.signal.aborted) return result(await graded, true);
  try {
    const action = findAction(context.actions, name)?.name ?? name;
    const { text, ok } =
      name === PROBLEM_TOOL.name
        ? { text: context.task.problem, ok: true }
        : await context.act(action, input);
    if (action === "Final Answer" && ok) return result(await graded);
    return result(
      `${text}\n\n${context.signal.aborted ? await graded : describeBudget(await context.budget())}`,
      !ok,
    );
  } catch (error) {
    return result(context.signal.aborted ? await graded : messageOf(error), true);
  }
}

/** An MCP server for one run. `begin` is called at the first use of a tool, so a client that only connects starts none. */
export function actionServer(begin: (client: string) => Promise<ServedRun>): Server {
  const server = new Server(
    { name: "mlproctor", version: cliVersion() },
    { capabilities: { tools: {} }, instructions: prompt("mcp") },
  );
  const tools = OFFERED.map(actionSpec).map(({ toolName, description, inputSchema }) => ({
    name: toolName,
    description,
    inputSchema,
  }));
  let run: Promise<ServedRun> | undefined;
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: [PROBLEM_TOOL, ...(tools as Tool[])],
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { sendNotification }) => {
    const progressToken = params._meta?.progressToken;
    let progress = 0;
    // Keeps a client that asked for progress from timing out during a long script.
    const timer = setInterval(() => {
      if (progressToken === undefined) return;
      sendNotification({
        method: "notifications/progress",
        params: { progressToken, progress: ++progress },
      }).catch(() => {});
    }, PROGRESS_MS);
    try {
      run ??= begin(server.getClientVersion()?.name ?? "unknown");
      return await answer(await run, params.name, params.arguments ?? {});
    } catch (error) {
      return result(messageOf(error), true);
    } finally {
      clearInterval(timer);
    }
  });
  return server;
}
