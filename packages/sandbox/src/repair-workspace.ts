import { chmodSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";

/** Undoes what would make the next sandbox fail to start, and so pass for a fault of ours. */
export function repairWorkspace(workspace: string): void {
  const data = join(workspace, "data");
  chmodSync(workspace, 0o755);
  if (lstatSync(data, { throwIfNoEntry: false })?.isDirectory()) return;
  rmSync(data, { force: true });
  mkdirSync(data);
}
