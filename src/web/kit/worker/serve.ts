import { expose } from "comlink";
import { type ErrorData, KletkaError } from "../../../core/errors.js";
import type { OnProgress } from "../../../core/progress.js";

/** A worker's functions. Their arguments and results are plain data. */
export type Api = Readonly<Record<string, (...args: never[]) => unknown>>;

/** Comlink drops the fields of a thrown error, so ours cross as data. */
export type Reply = { readonly value: unknown } | { readonly error: ErrorData };

export type Run = (name: string, args: readonly unknown[]) => Reply;

/** What a worker says while a call is still running. */
export type Report = { readonly progress: Parameters<OnProgress> } | { readonly part: unknown };

const PROGRESS_EVERY_MS = 80;
let lastReport = 0;

/** Hand this to an engine as its `onProgress`, and the page hears of it. */
export const reportProgress: OnProgress = (...progress) => {
  if (performance.now() - lastReport < PROGRESS_EVERY_MS) return;
  lastReport = performance.now();
  postMessage({ progress } satisfies Report);
};

/** Sends a piece of the result ahead, for the page to show while the rest is computed. */
export function reportPart(part: unknown): void {
  postMessage({ part } satisfies Report);
}

/** The last line of a worker's file. */
export function serve(api: Api): void {
  const run: Run = (name, args) => {
    try {
      return { value: api[name]!(...(args as never[])) };
    } catch (error) {
      if (error instanceof KletkaError) return { error: error.toJSON() };
      throw error;
    }
  };
  expose(run);
}
