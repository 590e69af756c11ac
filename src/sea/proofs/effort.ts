import { KletkaError } from "../../core/errors.js";
import type { OnProgress } from "../../core/progress.js";

export interface SearchOptions {
  /** Steps of work, each of a few nanoseconds. */
  readonly work?: number;
  readonly onProgress?: OnProgress;
}

/** Some tens of seconds. */
export const DEFAULT_WORK = 1e10;
const REPORT_EVERY = 2e6;

/** Counts the work of a search, reports it, and throws `search-too-long` when the budget is gone. */
export class Effort {
  readonly #budget: number;
  readonly #onProgress: OnProgress | undefined;
  #spent = 0;
  #nextCheck = 0;

  constructor({ work = DEFAULT_WORK, onProgress }: SearchOptions) {
    this.#budget = work;
    this.#onProgress = onProgress;
  }

  spend(steps: number): void {
    this.#spent += steps;
    if (this.#spent <= this.#nextCheck) return;
    if (this.#spent > this.#budget) throw new KletkaError("search-too-long", { work: this.#budget });
    this.#nextCheck = Math.min(this.#spent + REPORT_EVERY, this.#budget);
    this.#onProgress?.(this.#spent, null);
  }
}
