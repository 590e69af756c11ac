import { type Remote, wrap } from "comlink";
import { KletkaError } from "../../../core/errors.js";
import type { OnProgress } from "../../../core/progress.js";
import { shell } from "../../../i18n/web/shell.js";
import { t } from "../settings.js";
import type { Api, Report, Run } from "./serve.js";

interface CallOptions {
  /** Aborting rejects the call at once with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: OnProgress;
  readonly onPart?: (part: unknown) => void;
}

export interface Engine<A extends Api> {
  call<Name extends keyof A & string>(
    name: Name,
    args: Readonly<Parameters<A[Name]>>,
    options?: CallOptions,
  ): Promise<ReturnType<A[Name]>>;
}

/** Cancelled work gets this long to finish, since ending a worker also loses the tables that it keeps. */
const GRACE_MS = 400;

/** Runs calls in order in one worker, which starts at the first call and again after it has been ended. */
export function createEngine<A extends Api>(start: () => Worker): Engine<A> {
  let current: { readonly worker: Worker; readonly run: Remote<Run> } | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function execute(
    name: string,
    args: readonly unknown[],
    { signal, onProgress, onPart }: CallOptions,
  ): Promise<unknown> {
    signal?.throwIfAborted();
    if (!current) {
      const worker = start();
      current = { worker, run: wrap<Run>(worker) };
    }
    const { worker, run } = current;
    const listening = new AbortController();
    const until = { signal: listening.signal };
    return new Promise((resolve, reject) => {
      const end = (reason: unknown): void => {
        if (listening.signal.aborted) return;
        worker.terminate();
        current = undefined;
        reject(reason);
      };
      const hear = ({ data }: MessageEvent<Report>): void => {
        if (signal?.aborted) return;
        if ("progress" in data) onProgress?.(...data.progress);
        if ("part" in data) onPart?.(data.part);
      };
      worker.addEventListener("message", hear, until);
      worker.addEventListener("error", () => end(new Error(t(shell.workerFailed))), until);
      signal?.addEventListener("abort", () => setTimeout(end, GRACE_MS, signal.reason), until);
      run(name, args).then(
        (reply) => ("error" in reply ? reject(KletkaError.from(reply.error)) : resolve(reply.value)),
        reject,
      );
    }).finally(() => listening.abort());
  }

  return {
    call: (name, args, options = {}) =>
      new Promise((resolve, reject) => {
        options.signal?.addEventListener("abort", () => reject(options.signal?.reason), { once: true });
        queue = queue.then(() => execute(name, args, options)).then((value) => resolve(value as never), reject);
      }),
  };
}
