import { hasCode } from "../../core/errors.js";
import { puzzleText } from "../../i18n/solitaire-terminal.js";
import type { Puzzle } from "../../solitaire/puzzle.js";
import { type PuzzleSolutions, solvePuzzle } from "../../solitaire/solver/solve.js";
import type { Command, Context } from "../command.js";
import { AdvisedError } from "../output.js";
import { searchOptions, WORK_OPTION } from "../sea/search-options.js";
import { drawSolutions } from "./board.js";
import { forEachPuzzle, LETTERS_OPTION, refuseBeside } from "./options.js";

export const command: Command = {
  summary: puzzleText.solve,
  args: { "<files...>": puzzleText.files },
  options: { "--first": puzzleText.first, "--unique": puzzleText.unique, ...WORK_OPTION, ...LETTERS_OPTION },
  pictures: "all",
  examples: ["kletka solitaire solve puzzle.txt", "kletka solitaire make --json | kletka solitaire solve -"],
  run(context: Context): void {
    const { options, out } = context;
    if (options.first) refuseBeside(options, "--first", ["unique"]);
    forEachPuzzle(context, (puzzle, heading) => {
      const { solutions, grids } = search(context, puzzle);
      const [grid = null, otherGrid] = grids;
      const stopped = otherGrid ? puzzleText.twoFound : puzzleText.oneFound;
      out.result({ solutions: options.first ? null : solutions, grid, otherGrid }, () => [
        ...heading,
        solutions === null ? out.t(stopped) : out.t(puzzleText.count, { count: Number(solutions) }),
        ...drawSolutions(out, puzzle, grids),
      ]);
    });
  },
};

function search(context: Context, puzzle: Puzzle): PuzzleSolutions {
  const { options, out } = context;
  try {
    return solvePuzzle(puzzle, {
      ...searchOptions(context),
      limit: options.first ? 1 : options.unique ? 2 : undefined,
    });
  } catch (error) {
    if (!hasCode(error, "search-too-long") || options.first) throw error;
    throw new AdvisedError(error, [out.t(puzzleText.tryFirst)]);
  }
}
