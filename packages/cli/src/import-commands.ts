import { type Command, Option } from "commander";
import { assignment, count, list } from "./flag-values.ts";
import { sandboxOption } from "./options.ts";

/** The commands that read other benchmarks' files. */
export function addImportCommands(program: Command, finish: (exitCode: number) => void): void {
  const group = program.command("import").description("convert another benchmark's logs or tasks");

  group
    .command("mlagentbench-task")
    .description("turn a task folder in MLAgentBench's layout into a pack")
    .argument("<path>", "the folder with env/ and scripts/")
    .requiredOption("--out <dir>", "the new pack's folder")
    .addOption(
      new Option("--direction <way>", "which way the score is better").choices(["higher", "lower"]),
    )
    .option("--metric <name>", "what the score is called (default: score)")
    .addOption(
      new Option("--modality <kind>", "the kind of data (default: tabular)").choices([
        "tabular",
        "image",
        "text",
        "time-series",
        "graph",
        "code",
      ]),
    )
    .option("--starter <file>", "the script in env/ that sets the baseline (default: train.py)")
    .option(
      "--submission <files>",
      "the files that eval.py reads (default: those that it names)",
      list,
    )
    .option(
      "--requirements <file>",
      "the Python packages (default: NumPy, pandas and scikit-learn)",
    )
    .option("--reference <path>", "a good solution: a file in the starter's place, or a folder")
    .option("--prepared", "do not run prepare.py: the data is in place")
    .option(
      "--allow-code",
      "accept a grader that runs or unpickles what is submitted, beside the answers",
    )
    .addOption(sandboxOption())
    .action(async (path, flags) =>
      finish(await (await import("./commands/import-task.ts")).importTask(path, flags)),
    );

  group
    .command("mlagentbench-logs")
    .description("turn MLAgentBench's log folders into an experiment, for report and view")
    .argument("<path>", "a log folder, or a folder with many at any depth")
    .requiredOption("--out <dir>", "the new experiment's folder")
    .addOption(sandboxOption())
    .action(async (path, flags) =>
      finish(await (await import("./commands/import-logs.ts")).importLogs(path, flags)),
    );

  group
    .command("ml-bench")
    .description("turn the ML-Bench data set into a pack, and its predictions into an experiment")
    .argument("<path>", "the data set in JSON Lines or Parquet, or a folder with it")
    .requiredOption("--out <dir>", "a new folder for the pack and the experiment")
    .option("--predictions <files>", "files of model outputs (default: those in the folder)", list)
    .addOption(
      new Option(
        "--pair <how>",
        "how to pair predictions whose ids differ from the samples'",
      ).choices(["order", "id"]),
    )
    .option("--fetch", "fetch the repositories from GitHub, at their pinned commits")
    .option("--repository <name=source>", "a repository's folder, or a commit to fetch", assignment)
    .option("--requirements <name=file>", "a repository's Python environment", assignment)
    .option("--seconds <n>", "the time for one candidate (default: 120)", count)
    .option("--jobs <n>", "processors for candidates (default: all)", count)
    .addOption(sandboxOption())
    .option("--json", "print JSON")
    .action(async (path, flags) =>
      finish(await (await import("./commands/import-ml-bench.ts")).importMlBench(path, flags)),
    );
}
