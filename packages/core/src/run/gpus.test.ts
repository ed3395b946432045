import { join } from "node:path";
import { cacheHome, unisolatedSandbox } from "@mlproctor/sandbox";
import { fixtureTaskDir, scratchFolder } from "@mlproctor/testkit";
import { expect, onTestFinished, test } from "vitest";
import { readyTask } from "../experiment/ready-task.ts";
import { runJobs } from "../experiment/run-jobs.ts";
import { Slots } from "../experiment/slots.ts";
import { loadTask } from "../registry/load-task.ts";

test("no two scripts or living REPLs have the same card", async () => {
  const dir = scratchFolder(onTestFinished);
  const host = { home: cacheHome(process.env), env: process.env, report() {} };
  const task = await readyTask(host, loadTask(fixtureTaskDir(), null), "small");
  const ready = { ...task, gpus: { devices: [], visible: "4,7" } };
  // A folder named for the card stands for its memory: it cannot be made twice.
  const card = join(dir, "card-$CUDA_VISIBLE_DEVICES");
  const seen = [];
  const script = {
    async run({ act }) {
      const command = `mkdir ${card} && sleep 0.1 && rmdir ${card} && echo $CUDA_VISIBLE_DEVICES`;
      for (const _ of [1, 2]) seen.push(await act("Execute Command", { command }));
    },
  };
  const repl = {
    async run({ act }) {
      await act("Python REPL", { command: `import os; os.system("mkdir ${card}")` });
      await act("Execute Command", { command: "sleep 0.2" });
      seen.push(
        await act("Execute Command", { command: `rmdir ${card} && echo $CUDA_VISIBLE_DEVICES` }),
      );
    },
  };
  const jobs = [repl, script, script, script, repl].map((agent, seed) => ({
    ready,
    agent,
    planned: {
      ...{ id: `run-${seed}`, task: "line", agent: "a", variant: "default", model: null, seed },
      ...{ options: {}, capabilities: [], budget: { steps: 9, seconds: 60, costUsd: null } },
    },
  }));
  const { signal } = new AbortController();
  const slots = new Slots(8, 1e6);
  await runJobs(jobs, join(dir, "out"), {
    sandbox: unisolatedSandbox(),
    slots,
    hidden: [],
    signal,
  });
  expect(seen).toHaveLength(8);
  expect(new Set(seen.map(({ text }) => text.trim()))).toEqual(new Set(["4", "7"]));
});
