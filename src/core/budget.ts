import { checkCallback, checkFields } from "./arguments.js";
import { KletkaError } from "./errors.js";
import type { OnProgress } from "./progress.js";

/** What an engine may spend. It is counted in work and not in time, so that a call repeats on any machine. */
export interface Budget {
  /** Steps of work, each of about two nanoseconds. */
  readonly work: number;
  /** Bytes of tables. */
  readonly memory: number;
}

/** The options that every long computation takes. */
export interface BudgetOptions {
  readonly budget?: Partial<Budget>;
  readonly onProgress?: OnProgress;
}

/** For an answer that someone waits for: about two seconds, and little enough memory for a phone. */
export const DEFAULT_BUDGET: Budget = Object.freeze({ work: 1e9, memory: 192 * 2 ** 20 });
/** For a search that proves its answer or gives none: some tens of seconds. */
export const SEARCH_BUDGET: Budget = Object.freeze({ ...DEFAULT_BUDGET, work: 1e10 });

const REPORT_EVERY = 4e6;

/** The budget that these options ask for. `Infinity` is no limit. */
export function budgetOf(options: BudgetOptions, defaults: Budget = DEFAULT_BUDGET): Budget {
  checkFields("options", options);
  const { budget = {} } = options;
  checkFields("budget", budget);
  const limitOn = (name: keyof Budget): number => {
    const limit = budget[name] === undefined ? defaults[name] : budget[name];
    if (typeof limit !== "number" || !(limit > 0)) throw new KletkaError("bad-budget");
    return limit;
  };
  return { work: limitOn("work"), memory: limitOn("memory") };
}

/**
 * The work spent from one budget, by all the methods that share it. A search that must finish calls `spend`.
 * One that can stop early adds to `spent`, and asks `reached`.
 */
export class Meter implements Budget {
  spent = 0;
  readonly work: number;
  readonly memory: number;
  readonly #onProgress: OnProgress | undefined;
  #nextReport = 0;

  constructor(options: BudgetOptions = {}, defaults: Budget = DEFAULT_BUDGET) {
    ({ work: this.work, memory: this.memory } = budgetOf(options, defaults));
    checkCallback("onProgress", options.onProgress);
    this.#onProgress = options.onProgress;
  }

  /** Throws `search-too-long` once the budget is gone. The end of such a search cannot be foreseen. */
  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.work) throw new KletkaError("search-too-long", { work: this.work });
    if (this.spent >= this.#nextReport) this.#report(null);
  }

  /** Whether the work has reached `limit`. Long loops ask often, so progress is reported from here. */
  reached(limit: number = this.work): boolean {
    if (this.spent >= this.#nextReport) this.#report(Number.isFinite(this.work) ? this.work : null);
    return this.spent >= limit;
  }

  /** The value of `spent` at which this share of the work now left will be gone. */
  limitAt(share: number): number {
    return this.spent + share * Math.max(this.work - this.spent, 0);
  }

  #report(total: number | null): void {
    this.#nextReport = this.spent + REPORT_EVERY;
    if (this.spent > 0) this.#onProgress?.(Math.min(this.spent, this.work), total);
  }
}

/** For an engine that shares out its budget, or spends all of it, and so cannot do without a limit. */
export function finiteMeter(options: BudgetOptions = {}): Meter {
  const meter = new Meter(options);
  if (!Number.isFinite(meter.work)) throw new KletkaError("bad-budget");
  return meter;
}
