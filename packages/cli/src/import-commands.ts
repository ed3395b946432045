import type { Command } from "commander";
import { sandboxOption } from "./options.ts";

/** The commands that read other benchmarks' files. */
export function addImportCommands(program: Command, finish: (exitCode: number) => void): void {
  const group = program.command("import").description("convert another benchmark's logs or tasks");

  group
    .command("mlagentbench-logs")
    .description("turn MLAgentBench's log folders into an experiment, for report and view")
    .argument("<path>", "a log folder, or a folder with many at any depth")
    .requiredOption("--out <dir>", "the new experiment's folder")
    .addOption(sandboxOption())
    .action(async (path, flags) =>
      finish(await (await import("./commands/import-logs.ts")).importLogs(path, flags)),
    );
}
