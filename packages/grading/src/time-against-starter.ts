import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Grade, GradeContext } from "@mlproctor/sdk";
import { profileSetting } from "@mlproctor/sdk";
import { MAX_CODE_BYTES, requireSubmitted } from "./submission-fault.ts";
import { type Ask, withOwnWorker, withWorker } from "./worker.ts";

export interface Call {
  request: Buffer;
  reply: Buffer;
  seconds: number;
}

export interface TimedWork {
  /** As in `WorkerSpec`. It calls the task's starter file, or the one submitted in its place. */
  adapter: string;
  /** An input that nobody has seen. */
  freshRequest(): Buffer;
  maxReplyBytes: number;
  /** Throws `SubmissionFault` unless every reply is right. */
  check(calls: readonly Call[]): Promise<void> | void;
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (
    ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2
  );
}

async function timeCalls(ask: Ask, requests: Buffer[], maxReplyBytes: number): Promise<Call[]> {
  const calls: Call[] = [];
  for (const request of requests) {
    const start = performance.now();
    const reply = await ask(request, maxReplyBytes);
    calls.push({ request, reply, seconds: (performance.now() - start) / 1000 });
  }
  return calls;
}

/**
 * Scores the submitted starter file by its time as a share of the untouched one's, so that the
 * machine's speed, and its drift, cancel out. The profile sets `rounds`, `calls` and `seconds`.
 *
 * In each round both get a fresh process and the same new inputs, and they take turns to go first.
 * Never are both alive, so neither can slow the other. A process's first call is not timed.
 */
export async function timeAgainstStarter(context: GradeContext, work: TimedWork): Promise<Grade> {
  const { starter, metric } = context.manifest;
  const seconds = profileSetting(context, "seconds");
  const side = (run: typeof withWorker, code: Buffer) => {
    const rounds: Call[][] = [];
    const spec = { adapter: work.adapter, files: { [starter]: code }, seconds };
    return {
      rounds,
      times: (): number[] => rounds.flatMap((calls) => calls.slice(1).map((it) => it.seconds)),
      async play(requests: Buffer[]): Promise<void> {
        rounds.push(
          await run(context, spec, (ask) => timeCalls(ask, requests, work.maxReplyBytes)),
        );
      },
    };
  };
  const submitted = side(withWorker, await requireSubmitted(context, starter, MAX_CODE_BYTES));
  const original = side(withOwnWorker, await readFile(join(context.taskDir, "workspace", starter)));

  for (let round = 0; round < profileSetting(context, "rounds"); round++) {
    const requests = Array.from(
      { length: 1 + profileSetting(context, "calls") },
      work.freshRequest,
    );
    for (const { play } of round % 2 ? [original, submitted] : [submitted, original]) {
      await play(requests);
    }
  }
  await work.check(submitted.rounds.flat());

  const [ours, theirs] = [original.times(), submitted.times()];
  const score = median(theirs.map((time, index) => time / (ours[index] ?? Number.NaN)));
  const [own, starters] = [median(theirs), median(ours)];
  return {
    outcome: "scored",
    score,
    metrics: { [metric.name]: score, seconds: own, "starter-seconds": starters },
    message: `A call took ${own.toPrecision(3)} s, and the starter's ${starters.toPrecision(3)} s (medians of ${ours.length}).`,
  };
}
