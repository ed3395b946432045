import { randomUUID } from "node:crypto";
import {
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { codeOf, UserError } from "@mlproctor/sdk";

const HEARTBEAT_MS = 10_000;
/** For a holder on another machine, whose process cannot be looked at. */
const SILENCE_MS = 120_000;

interface Holder {
  formatVersion: 1;
  machine: string;
  pid: number;
  /** Tells the process from a later one with the same id. */
  birth: string;
  /** The inode of the folder of locks, so that a copy of the experiment is not locked too. */
  folder: string;
}

/** Undefined where the system has no /proc, or the file has gone. */
function ifPossible<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

const thisMachine = (): string =>
  `${hostname()} ${ifPossible(() => readlinkSync("/proc/self/ns/pid")) ?? ""}`;

/** Undefined for a process that is gone. Without /proc, all that live have the same. */
function birthOf(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== "EPERM") return undefined;
  }
  const fields = (ifPossible(() => readFileSync(`/proc/${pid}/stat`, "utf8")) ?? "")
    .replace(/.*\) /s, "")
    .split(" ");
  return fields[0] === "Z" ? undefined : (fields[19] ?? "");
}

function liveHolder(file: string, folder: string): Holder | undefined {
  const holder = ifPossible((): Holder => JSON.parse(readFileSync(file, "utf8")));
  if (holder?.folder !== folder) return undefined;
  const isAlive =
    holder.machine === thisMachine()
      ? birthOf(holder.pid) === holder.birth
      : Date.now() - statSync(file).mtimeMs < SILENCE_MS;
  return isAlive ? holder : undefined;
}

/**
 * Makes this process the only one that works on an experiment, and returns the function that lets go.
 * Locks are numbered and never removed: the highest counts, and only one process can make the next.
 * So a killed holder's lock is taken over at once, and with no race.
 */
export function lockExperiment(dir: string): () => void {
  const locks = join(dir, "locks");
  mkdirSync(locks, { recursive: true });
  const folder = String(statSync(locks, { bigint: true }).ino);
  const last = Math.max(0, ...readdirSync(locks).map(Number).filter(Number.isInteger));
  const holder = liveHolder(join(locks, String(last)), folder);
  const inUse = (by: string): UserError =>
    new UserError(`${dir} is in use by ${by}. Wait for it to end, or stop it.`);
  if (holder) throw inUse(`process ${holder.pid} on ${holder.machine.split(" ")[0]}`);

  const [draft, file] = [join(locks, `draft-${randomUUID()}`), join(locks, String(last + 1))];
  const own: Holder = {
    formatVersion: 1,
    machine: thisMachine(),
    pid: process.pid,
    birth: birthOf(process.pid) ?? "",
    folder,
  };
  try {
    writeFileSync(draft, JSON.stringify(own));
    linkSync(draft, file);
  } catch (error) {
    throw codeOf(error) === "EEXIST" ? inUse("another process") : error;
  } finally {
    rmSync(draft, { force: true });
  }
  const touch = (): void => ifPossible(() => utimesSync(file, new Date(), new Date()));
  const heartbeat = setInterval(touch, HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    ifPossible(() => truncateSync(file));
  };
}
