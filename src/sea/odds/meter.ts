import { KletkaError } from "../../core/errors.js";
import type { OnProgress } from "../../core/progress.js";
import { type Budget, DEFAULT_BUDGET } from "./types.js";

const REPORT_EVERY = 2e7;

/** The work spent from one budget, by all the methods that share it. */
export class Meter {
  spent = 0;
  readonly work: number;
  readonly memory: number;
  private nextReport = REPORT_EVERY;

  constructor(
    { work = DEFAULT_BUDGET.work, memory = DEFAULT_BUDGET.memory }: Partial<Budget> = {},
    private readonly onProgress?: OnProgress,
  ) {
    if (!(work > 0 && Number.isFinite(work) && memory > 0)) throw new KletkaError("bad-budget");
    this.work = work;
    this.memory = memory;
  }

  /** The value of `spent` at which this share of the work now left will be gone. */
  limitAt(share: number): number {
    return this.spent + share * Math.max(this.work - this.spent, 0);
  }

  /** Whether the work has reached `limit`. Long loops ask often, so progress is reported from here. */
  reached(limit: number): boolean {
    if (this.spent >= this.nextReport) {
      this.nextReport = this.spent + REPORT_EVERY;
      this.onProgress?.(Math.min(this.spent, this.work), this.work);
    }
    return this.spent >= limit;
  }
}
