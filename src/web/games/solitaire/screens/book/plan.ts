import { PUZZLE_SIZES } from "../../../../../solitaire/fleets.js";
import { puzzleCode, puzzleFromCode } from "../../../../../solitaire/notation/code.js";
import { GRADES, type Grade, type Puzzle } from "../../../../../solitaire/puzzle.js";

export const MOST_PUZZLES = 200;
export const PER_PAGE = [1, 2, 4, 6];
export const TITLE_LENGTH = 60;

/** All of it is in the address, so that a book can be printed again. */
export interface Plan {
  readonly title: string;
  readonly count: number;
  /** Both rise. */
  readonly sizes: readonly number[];
  readonly grades: readonly Grade[];
  readonly seed: number;
  readonly perPage: number;
  readonly reasons: boolean;
  /** The codes of the user's own puzzles. If there are any, none is made. */
  readonly own: readonly string[];
}

export function planOf(query: URLSearchParams): Plan {
  const among = <T>(known: readonly T[], name: string, usual: readonly T[]): readonly T[] => {
    const named = known.filter((each) => query.get(name)?.split(",").includes(String(each)));
    return named.length > 0 ? named : usual;
  };
  const numberIn = (name: string, least: number, usual: number): number => {
    const value = Number(query.get(name) || Number.NaN);
    return Number.isSafeInteger(value) && value >= least ? value : usual;
  };
  return {
    title: (query.get("title") ?? "").slice(0, TITLE_LENGTH),
    count: Math.min(numberIn("count", 1, 20), MOST_PUZZLES),
    sizes: among(PUZZLE_SIZES, "size", [10]),
    grades: among(GRADES, "grades", GRADES),
    seed: numberIn("seed", 0, 1),
    perPage: among(PER_PAGE, "page", [4])[0]!,
    reasons: query.get("reasons") === "on",
    own: query.get("p")?.split(",").filter(Boolean).slice(0, MOST_PUZZLES) ?? [],
  };
}

export function queryOf({
  title,
  count,
  sizes,
  grades,
  seed,
  perPage,
  reasons,
  own,
}: Plan): Record<string, string | number | undefined> {
  const puzzles = own.length > 0 ? { p: own.join() } : { count, size: sizes.join(), grades: grades.join(), seed };
  return { ...puzzles, page: perPage, reasons: reasons ? "on" : undefined, title: title || undefined };
}

type Make = (grade: Grade, size: number, seed: number, index: number) => Promise<Puzzle>;

/**
 * The grades take equal shares in turn, and so do the sizes within each. A puzzle that repeats another is passed over.
 * Printed books bear their address, so this must deal the same in every release.
 */
export function puzzlesOf({ count, sizes, grades, seed, own }: Plan, make: Make): Promise<Puzzle>[] {
  if (own.length > 0) return own.map(async (code) => puzzleFromCode(code));
  const shares = <T>(kinds: readonly T[], total: number): T[] =>
    Array.from({ length: total }, (_, place) => kinds[Math.floor((place * kinds.length) / total)]!);
  const graded = shares(grades, count);
  const wanted = grades.flatMap((grade) =>
    shares(sizes, graded.filter((each) => each === grade).length).map((size) => ({ grade, size })),
  );
  const [seen, made] = [new Set<string>(), new Map<string, number>()];
  async function next(grade: Grade, size: number): Promise<Puzzle> {
    const index = made.get(grade + size) ?? 0;
    made.set(grade + size, index + 1);
    const puzzle = await make(grade, size, seed, index);
    if (seen.has(puzzleCode(puzzle))) return next(grade, size);
    seen.add(puzzleCode(puzzle));
    return puzzle;
  }
  const puzzles: Promise<Puzzle>[] = [];
  for (const { grade, size } of wanted) puzzles.push(Promise.resolve(puzzles.at(-1)).then(() => next(grade, size)));
  return puzzles;
}
