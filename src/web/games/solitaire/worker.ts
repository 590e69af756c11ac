import { Meter, SEARCH_BUDGET } from "../../../core/budget.js";
import { dailyPuzzle, dayOfPuzzle } from "../../../solitaire/daily.js";
import { explainPuzzle } from "../../../solitaire/explain/explain.js";
import { hintFor } from "../../../solitaire/explain/hint.js";
import { type MakePuzzleOptions, makePuzzle } from "../../../solitaire/make.js";
import type { PuzzleMarks } from "../../../solitaire/marks.js";
import type { Grade, Puzzle } from "../../../solitaire/puzzle.js";
import { createPuzzle } from "../../../solitaire/puzzle-file.js";
import { onlySolution } from "../../../solitaire/solver/solve.js";
import { serve } from "../../kit/worker/serve.js";

let last: { readonly text: string; readonly puzzle: Puzzle } | undefined;

/** Each call brings a copy of the puzzle. The engine remembers the solution only of the very same one. */
function known(copy: Puzzle): Puzzle {
  const text = JSON.stringify(copy);
  if (last?.text !== text) last = { text, puzzle: createPuzzle(copy) };
  return last.puzzle;
}

const api = {
  make: (grade: Grade, size: number, seed: number, index = 0) => makePuzzle({ grade, size, seed, index }),
  makeOwn: (options: MakePuzzleOptions) => makePuzzle(options),
  daily: (day: string) => dailyPuzzle(day),
  dayOf: dayOfPuzzle,
  /** Throws unless there is just one. */
  solution: (puzzle: Puzzle) => onlySolution(known(puzzle), new Meter({}, SEARCH_BUDGET)),
  explain: (puzzle: Puzzle, upTo?: Grade) => explainPuzzle(known(puzzle), { upTo }),
  walk: (puzzle: Puzzle) => explainPuzzle(known(puzzle), { allowSeveral: true }),
  hint: (puzzle: Puzzle, marks: PuzzleMarks, earlier: readonly PuzzleMarks[]) =>
    hintFor(known(puzzle), marks, { earlier }),
};

export type PuzzleApi = typeof api;

serve(api);
