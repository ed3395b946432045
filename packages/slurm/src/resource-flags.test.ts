import { expect, test } from "vitest";
import { parseCluster } from "./cluster.ts";
import { resourceFlags } from "./resource-flags.ts";

const CONFIG =
  "MaxArraySize            = 1001\nSchedulerParameters     = bf_continue,max_array_tasks=300";
const NODES = [
  "cpu*|2|1|infinite|(null)",
  "gpu|32|256000|1-00:00:00|gpu:a100:4(S:0-1)",
  "gpu|64|128000|1-00:00:00|(null)",
  "debug|8|2000|30:00|(null)",
].join("\n");
const NEEDS = { cpus: 4, memoryMb: 4096, gpu: true, seconds: 3600 };

const flags = (settings, needs = NEEDS) =>
  resourceFlags(needs, parseCluster(CONFIG, NODES, settings.partition), settings).join(" ");

test("a job asks only for what its partition declares, and for no more than it has", () => {
  expect(flags({})).toBe("--nodes=1 --cpus-per-task=2 --time=81 --requeue");
  expect(flags({ partition: "gpu", account: "lab" })).toBe(
    "--partition=gpu --account=lab --nodes=1 --cpus-per-task=4 --mem=4608M --gres=gpu:1 --time=81 --requeue",
  );
  expect(flags({ partition: "debug" })).toContain("--mem=2000M --time=30 ");
  expect(parseCluster(CONFIG, NODES, "gpu")).toMatchObject({ maxArraySize: 300, minutes: 1440 });
});

test("settings replace or leave out each request", () => {
  const timed = { ...NEEDS, timed: true };
  expect(flags({ gres: "gpu:v100:1", minutes: 5 }, timed)).toContain(
    "--gres=gpu:v100:1 --time=5 --exclusive",
  );
  expect(
    flags({ partition: "gpu", memory: false, gres: false, exclusive: false }, timed),
  ).not.toMatch(/mem|gres|exclusive/);
  expect(flags({ gres: "gpu:2" }, { ...NEEDS, gpu: false })).not.toContain("gres");
});

test("extra arguments cannot take the place of those that jobs are found by", () => {
  expect(flags({ args: ["--qos=long", "--exclude=n1"] })).toMatch(/ --qos=long --exclude=n1$/);
  expect(() => flags({ args: ["--job=mine"] })).toThrow("slurm.args cannot set --job-name");
});
