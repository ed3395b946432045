import type { Agent, ProcessNeeds } from "@mlproctor/sdk";
import { runProgram } from "./run-program.ts";

const external: Agent<ProcessNeeds & { command: string }> = {
  processNeeds: ({ files, requirements }) => ({ files, requirements }),
  run: (context, { command }) => runProgram(context, { command: ["sh", "-c", "--", command] }),
};

export default external;
