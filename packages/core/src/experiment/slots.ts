import { totalmem } from "node:os";
import { GpuPool } from "./gpu-pool.ts";

/** What one execution needs. */
export interface Share {
  cpus: number;
  memoryMb: number;
}

interface Waiter extends Share {
  grant(): void;
}

export interface Pausable {
  /** Returns the function that ends the pause. */
  pause(): () => void;
}

/** The machine's memory, or less if a container or a cluster's job has less. */
const usableMemoryMb = (): number =>
  Math.floor(Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20);

/** The machine's processors and memory, leased for one execution at a time, first come first served. */
export class Slots {
  /** Processes that live on between leases, such as REPLs. */
  readonly lingering = new Set<Pausable>();
  /** Taken before a lease and never during one, so that no two runs wait for each other. */
  readonly gpus = new GpuPool();
  readonly #total: Share;
  readonly #free: Share;
  readonly #waiting = new Set<Waiter>();

  constructor(cpus: number, memoryMb = usableMemoryMb()) {
    this.#total = { cpus, memoryMb };
    this.#free = { cpus, memoryMb };
  }

  /** Resolves to the function that gives the share back. Asking for more than all gets all. */
  lease(wanted: Share, signal: AbortSignal): Promise<() => void> {
    const cpus = Math.min(wanted.cpus, this.#total.cpus);
    const memoryMb = Math.min(wanted.memoryMb, this.#total.memoryMb);
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const leave = (): void => {
        this.#waiting.delete(waiter);
        reject(signal.reason);
        this.#serve();
      };
      const release = (): void => {
        this.#free.cpus += cpus;
        this.#free.memoryMb += memoryMb;
        this.#serve();
      };
      const grant = (): void => {
        signal.removeEventListener("abort", leave);
        resolve(release);
      };
      const waiter: Waiter = { cpus, memoryMb, grant };
      signal.addEventListener("abort", leave, { once: true });
      this.#waiting.add(waiter);
      this.#serve();
    });
  }

  /** Leases everything, and pauses what lingers, so that nothing else of ours runs. */
  async leaseMachine(signal: AbortSignal): Promise<() => void> {
    const release = await this.lease(this.#total, signal);
    const resumes = [...this.lingering].map((it) => it.pause());
    return () => {
      for (const resume of resumes) resume();
      release();
    };
  }

  #serve(): void {
    for (const next of this.#waiting) {
      if (next.cpus > this.#free.cpus || next.memoryMb > this.#free.memoryMb) return;
      this.#waiting.delete(next);
      this.#free.cpus -= next.cpus;
      this.#free.memoryMb -= next.memoryMb;
      next.grant();
    }
  }
}
