import { once } from "node:events";
import { startViewer } from "@mlproctor/viewer";
import { LiveSource } from "../report/live-source.ts";
import { openExperiments } from "../report/open-experiments.ts";
import { StepGrader } from "../report/step-grader.ts";
import { print, tell } from "../terminal.ts";

export async function view(
  paths: string[],
  flags: { port?: number; threshold?: number; cutoff?: string; task?: string[] },
): Promise<number> {
  const { experiments, threshold } = openExperiments(paths, flags);
  const source = new LiveSource(experiments, { ...flags, threshold }, new StepGrader(flags));
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  print(await startViewer(source, flags.port ?? 0));
  tell("Open that address in a browser. Ctrl-C ends the viewer.");
  await Promise.race([stopped, source.follow()]);
  return 0;
}
