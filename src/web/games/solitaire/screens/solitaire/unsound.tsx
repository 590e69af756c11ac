import type { VNode } from "preact";
import { hasCode } from "../../../../../core/errors.js";
import { solvingWords } from "../../../../../i18n/web/solitaire.js";
import { marksOfGrid } from "../../../../../solitaire/marks.js";
import type { Puzzle, SolvedGrid } from "../../../../../solitaire/puzzle.js";
import { differingCells } from "../../../../../solitaire/solver/solve.js";
import { t } from "../../../../kit/settings.js";
import { ErrorText } from "../../../../kit/ui/notices.js";
import { PuzzlePicture } from "../../board/picture.js";
import { puzzleHref } from "../../links.js";

/** What is wrong with a puzzle, if anything. For one with several solutions, it shows two and where they differ. */
export function Unsound({ puzzle, error }: { readonly puzzle: Puzzle; readonly error: unknown }): VNode | null {
  if (!hasCode(error, "several-solutions")) return <ErrorText error={error} />;
  const grids = [error.params.grid, error.params.otherGrid].map((grid) => grid.split("/"));
  return (
    <>
      <ErrorText error={error} />
      <TwoSolutions puzzle={puzzle} grids={grids} />
      <p>
        <a href={puzzleHref(puzzle, "solution")}>{t(solvingWords.forced)}</a>
      </p>
    </>
  );
}

export function TwoSolutions({
  puzzle,
  grids,
}: {
  readonly puzzle: Puzzle;
  readonly grids: readonly SolvedGrid[];
}): VNode {
  const focus = differingCells(grids[0]!, grids[1]!);
  return (
    <div class="puzzle-pair">
      {grids.map((grid, index) => (
        <PuzzlePicture
          key={index}
          puzzle={puzzle}
          marks={marksOfGrid(grid)}
          focus={focus}
          label={t(solvingWords.solutionNumber, { number: index + 1 })}
          large
        />
      ))}
    </div>
  );
}
