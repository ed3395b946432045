import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { cacheHome, findUv, pythonEnvironment } from "@mlproctor/sandbox";
import { CHECKOUT } from "./command-line.ts";

const host = { home: cacheHome(process.env), env: process.env, report: console.error };

const runner =
  ([python, ...flags], variables) =>
  (code, given = null) => {
    const program = `import json, sys\ngiven = json.load(sys.stdin)\nresult = None\n${code}\nprint()\nprint(json.dumps(result))`;
    const { status, stdout, stderr } = spawnSync(python, [...flags, "-c", program], {
      input: JSON.stringify(given),
      env: { ...process.env, HF_HUB_OFFLINE: "1", ...variables },
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout.trim().split("\n").at(-1));
  };

/** Returns a function that runs Python code, which gets `given` and leaves `result`. */
export async function pythonWith(requirements) {
  const { dir } = await pythonEnvironment(host, join(CHECKOUT, requirements));
  return runner([join(dir, "bin", "python")], { PYTHONDONTWRITEBYTECODE: "1" });
}

/** The same for large packages that no sandbox uses. Only what is imported gets compiled. */
export async function uncompiledPythonWith(requirements) {
  const { dir } = await pythonEnvironment(host);
  const uv = [await findUv(host), "run", "--quiet", "--no-project", "--python", dir];
  return runner([...uv, "--with-requirements", join(CHECKOUT, requirements), "python"], {
    PYTHONDONTWRITEBYTECODE: "",
  });
}
