import {
  closeSync,
  existsSync,
  fdatasync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { type RunEvent, type RunEventBody, UserError } from "@mlproctor/sdk";

export const EVENTS_FILE = "events.jsonl";
const SOON_MS = 200;
const flush = promisify(fdatasync);

function parseEvent(line: string, seq: number, file: string): RunEvent {
  let event: RunEvent | undefined;
  try {
    event = JSON.parse(line);
  } catch {
    // Reported below, like a line that is missing or out of place.
  }
  if (event?.seq !== seq || typeof event.type !== "string") {
    throw new UserError(`${file}: line ${seq + 1} is damaged.`);
  }
  if (event.type === "run-started" && event.formatVersion !== 1) {
    throw new UserError(`${file} is from a newer mlproctor. Upgrade to read it.`);
  }
  return event;
}

/** The whole lines of a log, and the bytes that they take. */
function readLog(file: string): { events: RunEvent[]; bytes: number } {
  const content = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  const events: RunEvent[] = [];
  let start = 0;
  for (let end = content.indexOf("\n"); end >= 0; end = content.indexOf("\n", start)) {
    events.push(parseEvent(content.toString("utf8", start, end), events.length, file));
    start = end + 1;
  }
  return { events, bytes: start };
}

/** A run's events. A last line that a crash cut short is left out. */
export const readEvents = (runDir: string, name = EVENTS_FILE): RunEvent[] =>
  readLog(join(runDir, name)).events;

/** Keeps a run's log under another name, so that the run starts again. */
export function setLogAside(runDir: string): void {
  if (!existsSync(join(runDir, EVENTS_FILE))) return;
  let attempt = 1;
  while (existsSync(join(runDir, `attempt-${attempt}.jsonl`))) attempt += 1;
  renameSync(join(runDir, EVENTS_FILE), join(runDir, `attempt-${attempt}.jsonl`));
}

/** A run's append-only log, one JSON event a line. */
export class EventLog {
  /** What it held when it was opened. */
  readonly earlier: readonly RunEvent[];
  readonly #fd: number;
  #seq: number;
  #bytes: number;
  #isTorn = true;
  #timer: NodeJS.Timeout | undefined;
  #syncing: Promise<void> = Promise.resolve();

  constructor(runDir: string) {
    const { events, bytes } = readLog(join(runDir, EVENTS_FILE));
    this.earlier = events;
    this.#seq = events.length;
    this.#bytes = bytes;
    this.#fd = openSync(join(runDir, EVENTS_FILE), "a");
  }

  append(body: RunEventBody, clock: Pick<RunEvent, "elapsed" | "waited">): RunEvent {
    // A crash or a full disk may have left half a line, which must not end up in the middle.
    if (this.#isTorn && fstatSync(this.#fd).size > this.#bytes)
      ftruncateSync(this.#fd, this.#bytes);
    const event = { seq: this.#seq, time: new Date().toISOString(), ...clock, ...body };
    const line = Buffer.from(`${JSON.stringify(event)}\n`);
    this.#isTorn = true;
    writeFileSync(this.#fd, line);
    this.#isTorn = false;
    this.#bytes += line.length;
    this.#seq += 1;
    return event;
  }

  /** After one failure it always fails, as the system reports a lost write only once. */
  sync(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#syncing = this.#syncing.then(() => flush(this.#fd));
    return this.#syncing;
  }

  /** Returns once the syncs that have been asked for are done. */
  synced(): Promise<void> {
    return this.#syncing;
  }

  /** Syncs in a moment, unless `sync` is called before then, as it is after a quick action. */
  syncSoon(): void {
    this.#timer ??= setTimeout(() => this.sync().catch(() => {}), SOON_MS);
  }

  async close(): Promise<void> {
    await (this.#timer ? this.sync() : this.#syncing).catch(() => {});
    closeSync(this.#fd);
  }
}
