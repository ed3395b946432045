import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { copyFixtureTask, fixtureSolution } from "@mlproctor/testkit";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { BIN, CHECKOUT, eventsOf, newUser, observationsOf } from "./support/command-line.ts";
import { modelServer } from "./support/model-scripts.ts";

const DIGITS = readFileSync(
  join(CHECKOUT, "tasks/starter/tasks/digits/reference/train.py"),
  "utf8",
);
const SOLVE = `cat > train.py <<'END'\n${DIGITS}END\npython train.py`;
/** Prints every variable that any process in the sandbox has. */
const SPY = "cat /proc/*/environ | tr '\\0' '\\n' | grep -i key";
const QUICK = ["--baseline-seeds", "1"];

describe.skipIf(inject("noSandbox"))("a real framework solves digits through the gateway", () => {
  const bash = (command) => ({ text: "Next.", toolCalls: [{ name: "bash", input: { command } }] });
  test.for([
    [
      "autogen",
      "anthropic/m",
      [
        `\`\`\`sh\n${SPY}\n\`\`\``,
        `\`\`\`python\n${DIGITS}\`\`\`\nTERMINATE`,
        "It is better. TERMINATE",
      ],
    ],
    [
      "mini-swe-agent",
      "openai/m",
      [bash(SPY), bash(SOLVE), bash("echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT")],
    ],
  ])("%s", { timeout: 400_000 }, async ([agent, model, replies]) => {
    const user = newUser();
    const server = await modelServer(replies);
    const { runs } = await user.json(
      ["run", "--task", "digits", "--agent", agent, "--model", model, ...QUICK],
      server.env,
    );
    expect(runs[0], runs[0].message).toMatchObject({
      ...{
        endedBy: "final-answer",
        success: true,
        steps: 3,
        isolated: true,
        capabilities: ["process"],
      },
      usage: { calls: 3, input: 300, output: 30 },
    });
    const [spied, trained] = observationsOf(runs[0]);
    expect(spied).toContain("OPENAI_API_KEY=not-a-key");
    expect(trained).toContain("validation error rate");
    expect(JSON.stringify(eventsOf(runs[0]))).not.toMatch(/made-up-\w+-key/);
    expect(JSON.stringify(server.requests[0].headers)).toMatch(/made-up-\w+-key/);
    expect(JSON.stringify(server.requests[0].body)).toContain("Budget left: 50 steps");
  });
});

/** Runs each reply as a shell line, until one is DONE. */
const PROGRAM = `import json, os, subprocess, sys, urllib.request
messages = [{"role": "user", "content": sys.stdin.read()}]
while True:
    body = json.dumps({"messages": messages}).encode()
    reply = json.load(urllib.request.urlopen(os.environ["ANTHROPIC_BASE_URL"] + "/v1/messages", body))
    line = reply["content"][0]["text"]
    if line == "DONE":
        break
    messages += [{"role": "assistant", "content": line}, {"role": "user", "content": subprocess.getoutput(line) or "ok"}]
`;

async function external(script, flags = [], changes = {}) {
  const user = newUser();
  const task = copyFixtureTask(join(user.dir, "line"), changes);
  user.write("mine/main.py", PROGRAM);
  user.write("mine/.env", "KEY=secret");
  const server = await modelServer(script);
  const args = [
    "run",
    "--task",
    task,
    "--agent",
    "external",
    "--model",
    "compatible/m",
    "--set",
    "files=mine",
    ...QUICK,
  ];
  const { runs, dir } = await user.json(
    [...args, "--set", "command=python $MLPROCTOR_AGENT_DIR/main.py", ...flags],
    server.env,
  );
  return { user, server, dir, run: runs[0] };
}

describe.skipIf(inject("noSandbox"))("external", () => {
  const solve = `cat > train.py <<'END'\n${fixtureSolution()}END\npython train.py`;

  test.for(["bubblewrap", "container", "none"])(
    "in %s, its steps are logged with their snapshots",
    async (sandbox, { skip }) => {
      skip(sandbox === "container" && Boolean(inject("noContainer")), inject("noContainer"));
      const look = "ls -A $MLPROCTOR_AGENT_DIR; head -1 $MLPROCTOR_PROBLEM";
      const { user, dir, run } = await external([look, solve, "DONE"], ["--sandbox", sandbox]);
      expect(run).toMatchObject({
        endedBy: "final-answer",
        score: 0,
        steps: 3,
        isolated: sandbox !== "none",
      });
      expect(observationsOf(run).slice(0, 2)).toEqual([
        expect.stringMatching(/^main\.py\n# .*line$/),
        "slope 3.0",
      ]);
      expect((await user.json(["report", dir])).runs[0]).toMatchObject({
        findings: [],
        stepScores: [{ step: 2, score: 0 }],
      });
      expect((await user.mlproctor(["replay", run.dir])).stderr).toContain("a program of its own");
    },
  );

  test("the gateway is its only way out", async () => {
    const direct = await modelServer([]);
    const { run } = await external([
      `python -c "import urllib.request as r; r.urlopen('${direct.env.OPENAI_BASE_URL}/responses', b'{}')"`,
      "DONE",
    ]);
    expect([observationsOf(run)[0], direct.requests]).toEqual([
      expect.stringContaining("Connection refused"),
      [],
    ]);
  });

  test.each([
    [["--max-steps", "3"], "python train.py", "max-steps", 3],
    [["--max-cost", "1", "--price", "compatible/m=4000,0"], "python train.py", "max-cost", 3],
    [["--max-time", "4"], "python train.py; sleep 600", "max-time", 1],
  ])(
    "%j ends a program that would go on, and its work is graded",
    async (flags, line, endedBy, calls) => {
      const { run, server } = await external(() => line, flags);
      expect([run.endedBy, run.outcome, run.steps, server.requests.length]).toEqual([
        endedBy,
        "scored",
        calls,
        calls,
      ]);
    },
  );

  test("a workspace that passes its limit is put back", async () => {
    const flood = "for i in 1 2 3; do head -c 900000 /dev/zero > big$i; done";
    const { run } = await external([solve, flood, "DONE"], [], {
      resources: { diskMb: 2, memoryMb: 512 },
    });
    expect([run.endedBy, run.score, existsSync(join(run.dir, "workspace/big1"))]).toEqual([
      "agent-error",
      0,
      false,
    ]);
  });

  test("it needs no model, says why it failed, and never shows a task's folder", async () => {
    const user = newUser();
    const args = [
      "run",
      "--task",
      copyFixtureTask(join(user.dir, "line")),
      "--agent",
      "external",
      ...QUICK,
    ];
    const { runs } = await user.json([
      ...args,
      "--set",
      "command=python train.py; echo Oh no >&2; exit 3",
    ]);
    expect(runs[0]).toMatchObject({
      endedBy: "agent-error",
      outcome: "scored",
      message: expect.stringContaining("exit code 3. Oh no"),
    });
    expect(
      (await user.mlproctor([...args, "--set", "command=true", "--set", "files=."])).stderr,
    ).toContain("holds the task line");
  });
});

describe.skipIf(inject("noSandbox"))("mcp", () => {
  async function connect(user, ...flags) {
    const client = new Client({ name: "test-client", version: "1" });
    const args = [BIN, "mcp", ...flags];
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args,
        env: user.env,
        cwd: user.dir,
        stderr: "ignore",
      }),
    );
    onTestFinished(() => client.close());
    const call = async (name, input = {}) => {
      const { content, isError } = await client.callTool({ name, arguments: input }, undefined, {
        timeout: 120_000,
      });
      return `${isError ? "error: " : ""}${content[0].text}`;
    };
    return { client, call };
  }

  test("the SDK's client solves digits, and its run is marked in the report", async () => {
    const user = newUser();
    const { client, call } = await connect(user, "--task", "digits", "--label", "some-model");
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["get_problem", "execute_script"]),
    );
    expect(existsSync(join(user.dir, "runs"))).toBe(false);
    expect(await call("get_problem")).toMatch(/error-rate.*Budget left: 50 steps/s);
    expect(await call("read_file", { file_name: "../../../../../plan.json" })).toMatch(
      /^error: .*outside the workspace/,
    );
    await call("write_file", { file_name: "train.py", content: DIGITS });
    expect(await call("execute_script", { script_name: "train.py" })).toMatch(
      /validation error rate.*47 steps/s,
    );
    expect(await call("final_answer", { final_answer: "Done." })).toBe(
      "The run has ended (final-answer). Your submission was scored.",
    );
    expect(await call("list_files", { dir_path: "." })).toMatch(/^error: The run has ended/);

    expect((await user.json(["report", "runs"])).runs).toMatchObject([
      {
        agent: "mcp",
        variant: "client=test-client,some-model",
        success: true,
        steps: 4,
        isolated: false,
        usage: { costUsd: null },
      },
    ]);
    expect((await user.mlproctor(["report", "runs"])).stdout).toContain(
      "driven by an MCP client outside the sandbox",
    );
  });

  test("a client that leaves hands in its workspace", async () => {
    const user = newUser();
    const { client, call } = await connect(
      user,
      "--task",
      copyFixtureTask(join(user.dir, "line")),
      "--out",
      "exp",
    );
    await call("execute_script", { script_name: "train.py" });
    await client.close();
    expect((await user.json(["report", "exp"])).runs).toMatchObject([
      { outcome: "scored", steps: 1 },
    ]);
  });
});
