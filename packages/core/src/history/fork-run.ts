import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type PlannedRun, type RunEvent, UsageError } from "@mlproctor/sdk";
import type { StoredRun } from "../experiment/read-experiment.ts";
import { readEvents } from "../run/event-log.ts";
import { ObjectStore } from "../workspace/object-store.ts";
import { readSnapshot } from "../workspace/snapshots.ts";
import { INHERITED_FILE } from "./inheritance.ts";

/** A run's log up to the end of a step. Step 0 is the run's start. */
export function eventsUpTo({ experimentDir, planned }: StoredRun, step: number): RunEvent[] {
  const events = readEvents(join(experimentDir, planned.id));
  const steps = events.filter((event) => event.type === "step");
  const last = step === 0 ? events[0] : steps[step - 1];
  if (!last) throw new UsageError(`There is no step ${step}: the run has ${steps.length}.`);
  if (last.type === "step" && last.action === "Final Answer" && last.observation.ok) {
    throw new UsageError(`Step ${step} ended the run. Fork from an earlier one.`);
  }
  return events.slice(0, last.seq + 1);
}

/** Gives each fork its parent's log and snapshots, so that the new experiment stands alone. */
export async function copyInheritance(
  parentDir: string,
  events: readonly RunEvent[],
  { dir, runs }: { dir: string; runs: readonly PlannedRun[] },
): Promise<void> {
  const [from, to] = [new ObjectStore(parentDir), new ObjectStore(dir)];
  const snapshots = new Set(events.flatMap((event) => ("snapshot" in event ? event.snapshot : [])));
  const copied = new Set<string>();
  for (const snapshot of snapshots) {
    const files = readSnapshot(from, snapshot).entries.filter((entry) => entry.type === "file");
    for (const { hash, size } of [...files, { hash: snapshot, size: 0 }]) {
      if (!copied.has(hash)) copied.add(await to.add(from.stream(hash), size));
    }
  }
  await to.flush();
  const text = events.map((event) => `${JSON.stringify(event)}\n`).join("");
  for (const { id } of runs) {
    await mkdir(join(dir, id), { recursive: true });
    await writeFile(join(dir, id, INHERITED_FILE), text, { flush: true });
  }
}
