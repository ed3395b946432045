// Runs ruff on all Python code, and mypy on each file by itself: they are scripts, with like names.
import { fileURLToPath } from "node:url";
import { cacheHome, pythonEnvironment } from "@mlproctor/sandbox";
import { execa } from "execa";

const host = { home: cacheHome(process.env), env: process.env, report: console.error };
const requirements = fileURLToPath(new URL("requirements.txt", import.meta.url));
const { dir } = await pythonEnvironment(host, requirements);
const listing = await execa("git", [
  "ls-files",
  "--cached",
  "--others",
  "--exclude-standard",
  "*.py",
]);

/** @type {(command: string[], env?: Record<string, string>) => Promise<void>} */
async function check(command, env) {
  const python = `${dir}/bin/python`;
  const { failed } = await execa(python, ["-m", ...command], {
    stdio: "inherit",
    reject: false,
    env,
  });
  if (failed) process.exitCode = 1;
}

await check(["ruff", "check", "."]);
await check(["ruff", "format", "--check", "."]);
for (const file of listing.stdout.split("\n")) {
  // A task's reference and adapter import from its starter's files.
  const MYPYPATH = `${file.replace(/(\/reference|\/workspace)?\/[^/]+$/, "")}/workspace`;
  await check(["mypy", "--config-file", "tooling/mypy.ini", "--no-error-summary", file], {
    MYPYPATH,
  });
}
