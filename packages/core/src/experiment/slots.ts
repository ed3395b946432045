interface Waiter {
  count: number;
  grant(): void;
}

export interface Pausable {
  /** Returns the function that ends the pause. */
  pause(): () => void;
}

/** The machine's processors, leased for one execution at a time, first come first served. */
export class Slots {
  /** Processes that live on between leases, such as REPLs. */
  readonly lingering = new Set<Pausable>();
  readonly #total: number;
  readonly #waiting: Waiter[] = [];
  #free: number;

  constructor(total: number) {
    this.#total = total;
    this.#free = total;
  }

  /** Resolves to the function that gives the slots back. Asking for more than all gets all. */
  lease(wanted: number, signal: AbortSignal): Promise<() => void> {
    const count = Math.min(wanted, this.#total);
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const leave = (): void => {
        this.#waiting.splice(this.#waiting.indexOf(waiter), 1);
        reject(signal.reason);
        this.#serve();
      };
      const waiter: Waiter = {
        count,
        grant: () => {
          signal.removeEventListener("abort", leave);
          resolve(() => {
            this.#free += count;
            this.#serve();
          });
        },
      };
      signal.addEventListener("abort", leave, { once: true });
      this.#waiting.push(waiter);
      this.#serve();
    });
  }

  /** Leases every slot, and pauses what lingers, so that nothing else of ours runs. */
  async leaseMachine(signal: AbortSignal): Promise<() => void> {
    const release = await this.lease(this.#total, signal);
    const resumes = [...this.lingering].map((it) => it.pause());
    return () => {
      for (const resume of resumes) resume();
      release();
    };
  }

  #serve(): void {
    for (let next = this.#waiting[0]; next && next.count <= this.#free; next = this.#waiting[0]) {
      this.#waiting.shift();
      this.#free -= next.count;
      next.grant();
    }
  }
}
