import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { KletkaError } from "../../../core/errors.js";
import type { Outcome, Question } from "../../problems/question.js";
import type { Place } from "./asked.js";

/** Kept while the page is open, so that a wider range or a visit to a board costs nothing twice. */
const outcomes = signal<ReadonlyMap<string, Outcome>>(new Map());

export const outcomeAt = ({ key }: Place): Outcome | undefined => outcomes.value.get(key);

interface Filling {
  readonly done: number;
  readonly isStopped: boolean;
  /** What stopped it, if it was not the user. */
  readonly error: unknown;
  setStopped(stopped: boolean): void;
}

/** Solves the cases one after another, from the smallest. Asking for other cases ends a stop. */
export function useFilling(question: Question, places: readonly Place[]): Filling {
  const table = places.map(({ key }) => key).join(";");
  const [stop, setStop] = useState<{ table: string; error?: unknown } | null>(null);
  const isStopped = stop?.table === table;
  useEffect(() => {
    if (isStopped) return;
    setStop(null);
    const filling = new AbortController();
    fill(question, places, filling.signal).catch((error) => filling.signal.aborted || setStop({ table, error }));
    return () => filling.abort();
  }, [table, isStopped]);
  return {
    done: places.filter(outcomeAt).length,
    isStopped,
    error: isStopped ? stop.error : undefined,
    setStopped: (stopped) => setStop(stopped ? { table } : null),
  };
}

async function fill(question: Question, places: readonly Place[], signal: AbortSignal): Promise<void> {
  for (const place of places.toSorted((a, b) => a.row + a.column - b.row - b.column)) {
    if (outcomeAt(place)) continue;
    const outcome = await question.solve(place.given, signal).catch((error): Outcome => {
      if (error instanceof KletkaError) return "too-large";
      throw error;
    });
    outcomes.value = new Map(outcomes.value).set(place.key, outcome);
  }
}
