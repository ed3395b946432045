import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Agent } from "@mlproctor/sdk";
import { runProgram } from "./run-program.ts";

/** The agent that runs `presets/NAME/main.py`, with the packages pinned beside it. */
export function preset(name: string, variables: Record<string, string> = {}): Agent {
  const files = fileURLToPath(new URL(`../presets/${name}`, import.meta.url));
  const command = ["sh", "-c", 'exec "$MLPROCTOR_AGENT_PYTHON" "$MLPROCTOR_AGENT_DIR/main.py"'];
  return {
    processNeeds: () => ({
      files,
      requirements: readFileSync(join(files, "requirements.txt"), "utf8"),
    }),
    run: (context) => runProgram(context, { command, variables }),
  };
}
