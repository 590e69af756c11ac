import { expose } from "comlink";
import { type ErrorData, KletkaError } from "../../../core/errors.js";
import type { OnProgress } from "../../../core/progress.js";

/** A worker's functions. Their arguments and results are plain data. */
export type Api = Readonly<Record<string, (...args: never[]) => unknown>>;

/** Comlink drops the fields of a thrown error, so ours cross as data. */
export type Reply = { readonly value: unknown } | { readonly error: ErrorData };

export type Run = (name: string, args: readonly unknown[]) => Promise<Reply>;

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

/** The last line of a game's worker, which joins the work of its parts. Two parts may share a function, but not just a name. */
export function serve(...parts: readonly Api[]): void {
  const api: Api = Object.assign({}, ...parts);
  const hidden = parts.flatMap(Object.entries).find(([name, work]) => api[name] !== work);
  if (hidden) throw new Error(`Two parts of a worker have "${hidden[0]}"`);
  const run: Run = async (name, args) => {
    try {
      return { value: await api[name]!(...(args as never[])) };
    } catch (error) {
      if (error instanceof KletkaError) return { error: error.toJSON() };
      throw error;
    }
  };
  expose(run);
}
