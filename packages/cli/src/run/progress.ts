import { cellLabel, formatDuration, formatScore, oneLine } from "@mlproctor/analysis";
import type { PlannedRun, RunEvent, RunRecord } from "@mlproctor/sdk";
import { createLogUpdate } from "log-update";
import { tell } from "../terminal.ts";

const SHOWN_RUNS = 8;
const REDRAW_MS = 250;

const labelOf = (run: PlannedRun): string =>
  `${cellLabel({ ...run, model: run.model?.name ?? null })} · seed ${run.seed}`;

/** Shows an experiment on stderr: a live block on a terminal, and plain lines anywhere else. */
export class Progress {
  readonly #live =
    process.stderr.isTTY && process.env.TERM !== "dumb"
      ? createLogUpdate(process.stderr, { showCursor: true })
      : undefined;
  readonly #active = new Map<string, string>();
  #total = 0;
  #finished = 0;
  #startedAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #paused = false;

  note = (text: string): void => {
    this.#live?.clear();
    tell(text);
    this.#draw();
  };

  start(total: number): void {
    this.#total = total;
    this.#startedAt = performance.now();
    if (this.#live) this.#timer = setInterval(() => this.#draw(), REDRAW_MS);
  }

  event(run: PlannedRun, event: RunEvent): void {
    if (event.type === "run-started" || event.type === "resumed")
      this.#active.set(run.id, `${labelOf(run)}: started`);
    if (event.type === "waiting") {
      this.note(
        `${labelOf(run)}: waiting ${formatDuration(event.seconds)} for ${oneLine(event.reason)}`,
      );
    }
    if (event.type !== "step") return;
    const failed = event.observation.ok ? "" : " (failed)";
    const line = `${labelOf(run)}: step ${event.step}, ${oneLine(event.action, 40)}${failed}`;
    this.#active.set(run.id, line);
    if (!this.#live && run.model) tell(line);
  }

  finish(record: RunRecord): void {
    this.#active.delete(record.id);
    this.#finished += 1;
    const result =
      record.score === null ? record.outcome : `${record.metric.name} ${formatScore(record.score)}`;
    const count = `[${this.#finished}/${this.#total}]`;
    this.note(`${count} ${cellLabel(record)} · seed ${record.seed}: ${result} (${record.endedBy})`);
  }

  /** Keeps the live block off the screen while something else needs it. */
  async whilePaused<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#paused = true;
    this.#live?.clear();
    return work().finally(() => {
      this.#paused = false;
    });
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#live?.clear();
  }

  #draw(): void {
    if (!this.#timer || this.#paused) return;
    const elapsed = formatDuration(Math.floor((performance.now() - this.#startedAt) / 1000));
    const width = (process.stderr.columns || 80) - 3;
    const lines = [...this.#active.values()]
      .slice(0, SHOWN_RUNS)
      .map((line) => `  ${oneLine(line, width)}`);
    const summary = `${this.#finished} of ${this.#total} runs done, ${this.#active.size} running, ${elapsed}`;
    this.#live?.([summary, ...lines].join("\n"));
  }
}
