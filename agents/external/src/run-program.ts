import { describeBudget, type OutsideProcess, promptFiles, type RunContext } from "@mlproctor/sdk";

const prompt = promptFiles(new URL("../prompts/", import.meta.url));

/** Runs a program with the problem and the budget on its standard input. Its failure is the agent's. */
export async function runProgram(
  { task, budget, runProcess, signal }: RunContext,
  process: Omit<OutsideProcess, "input">,
): Promise<undefined> {
  if (!runProcess) throw new Error("This agent needs the capability `process`.");
  const input = prompt("task", { problem: task.problem, budget: describeBudget(await budget()) });
  const { exitCode, output } = await runProcess({ ...process, input });
  if (exitCode === 0 || signal.aborted) return undefined;
  const [ending, ...lines] = output.split("\n");
  throw new Error(`${ending} ${lines.at(-1)?.slice(0, 500) ?? ""}`.trim());
}
