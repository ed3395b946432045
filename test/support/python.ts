import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { cacheHome, pythonEnvironment } from "@mlproctor/sandbox";
import { CHECKOUT } from "./command-line.ts";

/** Returns a function that runs Python code, which gets `given` and leaves `result`. */
export async function pythonWith(requirements) {
  const host = { home: cacheHome(process.env), env: process.env, report: console.error };
  const { dir } = await pythonEnvironment(host, join(CHECKOUT, requirements));
  return (code, given = null) => {
    const program = `import json, sys\ngiven = json.load(sys.stdin)\nresult = None\n${code}\nprint()\nprint(json.dumps(result))`;
    const { status, stdout, stderr } = spawnSync(join(dir, "bin", "python"), ["-c", program], {
      input: JSON.stringify(given),
      env: { ...process.env, HF_HUB_OFFLINE: "1", PYTHONDONTWRITEBYTECODE: "1" },
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout.trim().split("\n").at(-1));
  };
}
