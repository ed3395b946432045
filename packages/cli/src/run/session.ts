import { discoverPlugins, type Registry } from "@mlproctor/core";
import type { Host } from "@mlproctor/sandbox";
import { openRegistry } from "../open-registry.ts";
import { cliDir } from "../settings.ts";
import { thisHost } from "../this-host.ts";
import { Progress } from "./progress.ts";

/** What a command that runs code works with. */
export interface Session {
  host: Host;
  registry: Registry;
  /** The part of the registry that comes with mlproctor. */
  builtIn: Registry;
  progress: Progress;
}

export function openSession(): Session {
  const progress = new Progress();
  return {
    host: thisHost(progress.note),
    registry: openRegistry(),
    builtIn: discoverPlugins([cliDir()]),
    progress,
  };
}
