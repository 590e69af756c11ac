import { useEffect, useState } from "preact/hooks";
import type { Engine } from "./engine.js";
import type { Api } from "./serve.js";

export interface Computation<T> {
  readonly value?: T;
  readonly error?: unknown;
  readonly busy: boolean;
  /** From 0 to 1, where the worker can tell. */
  readonly fraction?: number;
  /** What the worker has sent ahead with `reportPart`, until the value comes. */
  readonly parts?: readonly unknown[];
}

/**
 * The worker's answer to exactly these arguments, and never to earlier ones. They are compared as JSON, so they
 * need no memoising. Null asks nothing, and cancels what was asked.
 */
export function useAnswer<A extends Api, Name extends keyof A & string>(
  engine: Engine<A>,
  name: Name,
  args: Readonly<Parameters<A[Name]>> | null,
): Computation<ReturnType<A[Name]>> {
  const question = args && JSON.stringify([name, args]);
  const [latest, setLatest] = useState<{ question: string; answer: Computation<ReturnType<A[Name]>> } | null>(null);
  useEffect(() => {
    if (!args || !question) return;
    const asking = new AbortController();
    const hear = (answer: Computation<ReturnType<A[Name]>>): void => {
      if (!asking.signal.aborted) setLatest({ question, answer });
    };
    let soFar: Computation<never> = { busy: true };
    const advance = (news: Partial<Computation<never>>): void => {
      soFar = { ...soFar, ...news };
      hear(soFar);
    };
    const onProgress = (done: number, total: number | null): void =>
      advance({ fraction: total ? done / total : undefined });
    const onPart = (part: unknown): void => advance({ parts: [...(soFar.parts ?? []), part] });
    engine.call(name, args, { signal: asking.signal, onProgress, onPart }).then(
      (value) => hear({ busy: false, value }),
      (error) => hear({ busy: false, error }),
    );
    return () => asking.abort();
  }, [engine, question]);
  return latest && latest.question === question ? latest.answer : { busy: question !== null };
}
