import { COURSES } from "../../games/courses.js";
import { href } from "../../kit/router.js";
import { DIFFICULTIES, type Difficulty, type ExerciseKind } from "../../problems/course.js";
import type { Problem } from "../../problems/problem.js";
import { unpackSet } from "../../sets/set-link.js";

export const KINDS = COURSES.flatMap(({ exercises }) => exercises);
export const COUNTS = [4, 6, 12, 18];
const PARTS = ["problems", "answers"] as const;

/** An address that names neither kinds nor a difficulty has always meant these, and must deal the same problems. */
const FIRST_KINDS = ["sea-search", "sea-pack", "sea-sure", "sea-salvo", "hunt-trap", "hunt-escape", "hunt-who"];
const GRADED_KINDS = KINDS.flatMap(({ id, onlyByName }) => (onlyByName ? [] : id));

/** All of it is in the address, so that a sheet can be printed again. */
export interface Plan {
  readonly kinds: readonly ExerciseKind[];
  /** How many problems are dealt, besides those of the set. */
  readonly count: number;
  readonly sheet: number;
  readonly difficulty: Difficulty | undefined;
  /** A teacher's own problems, as in a link. */
  readonly set: string | undefined;
  /** The only part to show, for a link that is handed out. */
  readonly show: (typeof PARTS)[number] | undefined;
}

export function planOf(query: URLSearchParams): Plan {
  const difficulty = DIFFICULTIES.find((known) => known === query.get("difficulty"));
  const set = query.get("set") ?? undefined;
  const count = COUNTS.find((known) => known === Number(query.get("count"))) ?? 6;
  const sheet = Number(query.get("sheet"));
  // Of the kinds that nobody chose, only those that get a problem are ticked.
  const usual = (set ? [] : difficulty ? GRADED_KINDS : FIRST_KINDS).slice(0, count);
  const ids = query.get("kinds")?.split(",") ?? usual;
  return {
    kinds: KINDS.filter(({ id }) => ids.includes(id)),
    count,
    sheet: Number.isSafeInteger(sheet) && sheet > 0 ? sheet : 1,
    difficulty,
    set,
    show: PARTS.find((part) => part === query.get("show")),
  };
}

export function addressOf({ kinds, count, sheet, difficulty, show, set }: Plan): string {
  return href("worksheet", { kinds: kinds.map(({ id }) => id).join(), count, sheet, difficulty, show, set });
}

/** The least count that gives every kind a problem. */
export const countFor = (kinds: readonly ExerciseKind[]): number =>
  COUNTS.find((count) => count >= kinds.length) ?? COUNTS.at(-1)!;

/** The kinds take turns, and then the problems of one kind are put together. A teacher's own come first. */
export function problemsOf(
  { kinds, count, sheet: seed, difficulty, set }: Plan,
  signal: AbortSignal,
): (Problem | Promise<Problem>)[] {
  const dealt = (kind: ExerciseKind, at: number): Promise<Problem>[] =>
    Array.from({ length: Math.ceil((count - at) / kinds.length) }, (_, index) =>
      kind.deal({ seed, index, difficulty, signal }),
    );
  return [...(set ? unpackSet(set).problems : []), ...kinds.flatMap(dealt)];
}
