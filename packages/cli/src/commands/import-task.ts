import { type TaskImport, upstreamTask } from "@mlproctor/importers";
import { nameOf, newPack } from "@mlproctor/scaffold";
import { chooseSandbox } from "../run/choose-sandbox.ts";
import type { RunSettings } from "../run/run-settings.ts";
import { thisHost } from "../this-host.ts";
import { printScaffold } from "./new.ts";

export async function importTask(
  path: string,
  flags: TaskImport & { out: string; sandbox?: RunSettings["sandbox"] },
): Promise<number> {
  const host = thisHost();
  const sandbox = await chooseSandbox(host, flags.sandbox, { trusted: false });
  const notes = await newPack(
    flags.out,
    upstreamTask(path, flags, { host, sandbox }),
    nameOf(path),
  );
  printScaffold("pack", flags.out, notes);
  return 0;
}
