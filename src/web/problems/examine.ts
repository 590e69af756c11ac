import { useEffect, useState } from "preact/hooks";
import type { ErrorCode } from "../../core/error-codes/index.js";
import { KletkaError } from "../../core/errors.js";
import { describe } from "../kit/settings.js";
import type { Answer, Flaw, Problem } from "./problem.js";

const FLAWS: Partial<Record<ErrorCode, Flaw>> = {
  "no-layout": "no-answer",
  "no-solution": "no-answer",
  "several-solutions": "ambiguous",
};

const answers = new Map<string, Answer>();

const nameOf = ({ task, given }: Problem): string => `${task.id} ${JSON.stringify(given)}`;

export const knownAnswer = (problem: Problem): Answer | undefined => answers.get(nameOf(problem));

/** A problem's answer, or its flaw. What an engine refuses is a flaw too. */
export async function examine(problem: Problem, signal: AbortSignal): Promise<Answer> {
  const refused = (error: unknown): Answer => {
    if (!(error instanceof KletkaError)) throw error;
    return { flaw: FLAWS[error.code as ErrorCode] ?? "unchecked", text: () => describe(error) };
  };
  const answer = knownAnswer(problem) ?? (await problem.task.examine!(problem.given, signal).catch(refused));
  answers.set(nameOf(problem), answer);
  return answer;
}

/** A problem's answer, once it is known. Null asks nothing. */
export function useExamined(problem: Problem | null): { readonly answer?: Answer; readonly error?: unknown } {
  const name = problem && nameOf(problem);
  const [ended, setEnded] = useState<{ name: string | null; error?: unknown }>();
  useEffect(() => {
    if (!problem) return;
    const asking = new AbortController();
    const end = (error?: unknown): void => (asking.signal.aborted ? undefined : setEnded({ name, error }));
    examine(problem, asking.signal).then(() => end(), end);
    return () => asking.abort();
  }, [name]);
  return { answer: name ? answers.get(name) : undefined, error: ended?.name === name ? ended.error : null };
}
