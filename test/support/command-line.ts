import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@mlproctor/testkit";
import { execa } from "execa";
import { onTestFinished } from "vitest";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(CHECKOUT, "packages/cli/bin/mlproctor.js");

/** A user in an empty folder, with no keys and no prepared data, but with the tools in place. */
export function newUser(afterTest = onTestFinished) {
  const dir = scratchFolder(afterTest);
  const home = join(dir, ".home");
  mkdirSync(home);
  for (const name of ["tools", "python"]) {
    const shared = join(process.env.MLPROCTOR_HOME, name);
    mkdirSync(shared, { recursive: true });
    symlinkSync(shared, join(home, name));
  }
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(OPENAI|ANTHROPIC|KAGGLE)_|^MLPROCTOR_(LAUNCHER|MIRROR)/.test(name),
  );
  // With no valid address, credentials in the developer's home folder can reach no one.
  const env = {
    ...Object.fromEntries(inherited),
    MLPROCTOR_HOME: home,
    KAGGLE_API_ENDPOINT: "none",
  };
  const mlproctor = (args, more = {}) =>
    execa(process.execPath, [BIN, ...args], {
      cwd: dir,
      env: { ...env, ...more },
      extendEnv: false,
      reject: false,
      stdin: "ignore",
    });
  return {
    dir,
    home,
    env,
    mlproctor,
    /** The JSON of a command that must succeed. */
    async json(args, more = {}) {
      const { exitCode, stdout, stderr } = await mlproctor([...args, "--json"], more);
      if (exitCode !== 0) throw new Error(`Exit ${exitCode}: ${stderr}\n${stdout}`);
      return JSON.parse(stdout);
    },
    write(path, content) {
      mkdirSync(join(dir, path, ".."), { recursive: true });
      writeFileSync(
        join(dir, path),
        typeof content === "string" || ArrayBuffer.isView(content)
          ? content
          : JSON.stringify(content),
      );
      return join(dir, path);
    },
  };
}

/** The arguments that play `[action, input]` pairs. */
export function scripted(user, steps) {
  const lines = steps.map(([action, input]) => JSON.stringify({ action, input })).join("\n");
  return ["--agent", "scripted", "--set", `actions=${user.write("actions.jsonl", lines)}`];
}

export function eventsOf(run) {
  return readFileSync(join(run.dir, "events.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const observationsOf = (run) =>
  eventsOf(run)
    .filter(({ type }) => type === "step")
    .map(({ observation }) => observation.text);

/** An environment less what the package manager that runs the tests has put in it. */
export const withoutPackageManager = (env) =>
  Object.fromEntries(
    Object.entries(env).filter(
      ([name]) => !/^(p?npm_(?!config_(registry|cache)$)|INIT_CWD$|NODE_PATH$)/i.test(name),
    ),
  );
