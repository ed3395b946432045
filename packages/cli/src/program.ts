import { Argument, Command, Option } from "commander";
import { amount, assignment, count, list } from "./flag-values.ts";
import { cliVersion } from "./settings.ts";

const profileOption = (): Option =>
  new Option("--profile <size>", "the size of tasks that have two (default: small)").choices([
    "small",
    "full",
  ]);

const sandboxOption = (): Option =>
  new Option("--sandbox <kind>", "how code is isolated (default: bubblewrap)").choices([
    "bubblewrap",
    "none",
  ]);

/** The command line. Each command's code loads only when it is called, and returns an exit code. */
export function buildProgram(finish: (exitCode: number) => void): Command {
  const program = new Command("mlproctor")
    .description("A benchmark for AI agents that do machine-learning experiments")
    .version(cliVersion())
    .exitOverride();

  program
    .command("run")
    .description("run agents on tasks and print their scores")
    .option("--pack <names>", "packs, by name or folder (default: starter)", list)
    .option("--task <ids>", "tasks, by id or folder", list)
    .option(
      "--agent <names>",
      "agents, by name or folder (default: baseline,reference; with a model, research)",
      list,
    )
    .option("--model <names>", "openai/NAME, anthropic/NAME or compatible/NAME", list)
    .option("--fast-model <name>", "the model for summaries (default: the main one)")
    .option("--edit-model <name>", "the model for AI edits (default: the main one)")
    .option(
      "--model-option <key=value>",
      "effort, thinking, temperature or maxOutputTokens",
      assignment,
    )
    .option(
      "--price <model=in,out>",
      "a model's dollars per million input and output tokens",
      assignment,
    )
    .option(
      "--set <key=value>",
      "an agent's option; AGENT.KEY=VALUE sets it for one agent",
      assignment,
    )
    .option("--config <file>", "a JSON file with the whole experiment; flags override it")
    .option("--seeds <n>", "runs of each combination (default: 1)", count)
    .option("--baseline-seeds <n>", "runs of the starter that set the baseline (default: 5)", count)
    .addOption(profileOption())
    .option("--max-steps <n>", "steps for each run (default: the task's, usually 50)", count)
    .option(
      "--max-time <seconds>",
      "time for each run (default: the task's, usually 18000)",
      amount,
    )
    .option("--max-cost <usd>", "dollars for each run", amount)
    .option("--jobs <n>", "processors for scripts (default: all)", count)
    .option("--concurrency <n>", "runs in flight; lower it for a local model (default: 32)", count)
    .addOption(sandboxOption())
    .addOption(new Option("--executor <kind>", "where runs are executed").choices(["local"]))
    .option("--out <dir>", "the experiment's folder (default: a new one under runs/)")
    .option("--dry-run", "print the plan and run nothing")
    .option("--json", "print JSON")
    .action(async (flags) => finish(await (await import("./commands/run.ts")).run(flags)));

  program
    .command("list")
    .description("list what is installed")
    .addArgument(new Argument("<what>").choices(["tasks", "packs", "agents"]))
    .option("--pack <names>", "only these packs, by name or folder", list)
    .option("--json", "print JSON")
    .action(async (what, flags) => finish((await import("./commands/list.ts")).list(what, flags)));

  program
    .command("prepare")
    .description("prepare the data of tasks")
    .argument("<tasks...>", "tasks, by id or folder")
    .option("--from <path>", "a folder, or a ZIP or tar archive, with the source files")
    .addOption(profileOption())
    .action(async (tasks, flags) =>
      finish(await (await import("./commands/prepare.ts")).prepare(tasks, flags)),
    );

  program
    .command("grade")
    .description("score one submission")
    .argument("<task>", "a task, by id or folder")
    .argument("<submission>", "a submission file, or a workspace folder")
    .addOption(profileOption())
    .addOption(sandboxOption())
    .option("--json", "print JSON")
    .action(async (task, path, flags) =>
      finish(await (await import("./commands/grade.ts")).grade(task, path, flags)),
    );

  program
    .command("doctor")
    .description("check the sandbox, Python, plugins, data and keys")
    .action(async () => finish(await (await import("./commands/doctor.ts")).doctor()));

  return program;
}
