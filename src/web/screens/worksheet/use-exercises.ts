import { useEffect, useState } from "preact/hooks";
import type { Exercise } from "../../problems/course.js";
import { exerciseOf } from "../../sets/games.js";
import { unpackSet } from "../../sets/set-link.js";
import { addressOf, type Plan } from "./plan.js";

interface Made {
  readonly exercises?: readonly Exercise[];
  readonly error?: unknown;
}

/** The kinds take turns, and then the problems of one kind are put together. A teacher's own come first. */
export function useExercises(plan: Plan): Made {
  const address = addressOf({ ...plan, show: plan.set ? plan.show : undefined });
  const [made, setMade] = useState<Made & { readonly address?: string }>({});
  useEffect(() => {
    const { kinds, count, sheet: seed, difficulty } = plan;
    const asking = new AbortController();
    const { signal } = asking;
    const dealt = kinds.flatMap((kind, at) =>
      Array.from({ length: Math.ceil((count - at) / kinds.length) }, (_, index) =>
        kind.make({ seed, index, difficulty, signal }),
      ),
    );
    const hear = (result: Made): void => (signal.aborted ? undefined : setMade({ address, ...result }));
    const own = async (): Promise<Exercise[]> =>
      Promise.all(
        (plan.set ? unpackSet(plan.set).problems : []).map((problem) =>
          exerciseOf(problem, plan.show !== "problems", signal),
        ),
      );
    Promise.all([own(), Promise.all(dealt)]).then(
      (lots) => hear({ exercises: lots.flat() }),
      (error) => hear({ error }),
    );
    return () => asking.abort();
  }, [address]);
  return made.address === address ? made : {};
}
