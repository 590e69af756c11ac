import { useEffect, useState } from "preact/hooks";
import type { Examined } from "../problems/game-tasks.js";
import type { OwnProblem } from "../problems/own-problem.js";
import { alreadyExamined, examine } from "./games.js";
import { problemKey } from "./set-file.js";

/** A problem's answer, once it is known. Null asks nothing. */
export function useExamined(problem: OwnProblem | null): { readonly examined?: Examined; readonly error?: unknown } {
  const key = problem && problemKey(problem);
  const [ended, setEnded] = useState<{ key: string | null; error?: unknown }>();
  useEffect(() => {
    if (!problem) return;
    const asking = new AbortController();
    const end = (error?: unknown): void => (asking.signal.aborted ? undefined : setEnded({ key, error }));
    examine(problem, asking.signal).then(() => end(), end);
    return () => asking.abort();
  }, [key]);
  return { examined: problem ? alreadyExamined(problem) : undefined, error: ended?.key === key ? ended.error : null };
}
