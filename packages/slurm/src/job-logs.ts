import { closeSync, lstatSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { batchNames, readBatch, slurmFolder } from "./batches.ts";

const TAIL_BYTES = 2000;

export interface JobLog {
  batch: string;
  file: string;
}

/** For each unit that was ever submitted, the log of its latest job. */
export function jobLogs(dir: string): Map<string, JobLog> {
  const logs = new Map<string, JobLog>();
  for (const batch of batchNames(dir)) {
    for (const [index, unit] of readBatch(dir, batch)?.units.entries() ?? [])
      logs.set(unit, { batch, file: join(slurmFolder(dir), batch, `${index}.log`) });
  }
  return logs;
}

/** A log's last error, or else its last line. Undefined if the job wrote no log. */
export function lastWords({ file }: JobLog): string | undefined {
  const stat = lstatSync(file, { throwIfNoEntry: false });
  if (!stat?.isFile()) return undefined;
  const tail = Buffer.alloc(Math.min(stat.size, TAIL_BYTES));
  const fd = openSync(file, "r");
  try {
    readSync(fd, tail, 0, tail.length, stat.size - tail.length);
  } finally {
    closeSync(fd);
  }
  const lines = tail.toString().trim().split("\n");
  return lines.findLast((line) => /error:/i.test(line)) ?? lines.at(-1);
}
