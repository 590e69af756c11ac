import type { VNode } from "preact";
import { hasCode } from "../../../../../core/errors.js";
import { solvingWords } from "../../../../../i18n/web/solitaire.js";
import { marksOfGrid } from "../../../../../solitaire/marks.js";
import type { Puzzle } from "../../../../../solitaire/puzzle.js";
import { differingCells } from "../../../../../solitaire/solver/solve.js";
import { t } from "../../../../kit/settings.js";
import { ErrorText } from "../../../../kit/ui/notices.js";
import { PuzzlePicture } from "../../board/picture.js";

/** What is wrong with a puzzle, if anything. For one with several solutions, it shows two and where they differ. */
export function Unsound({ puzzle, error }: { readonly puzzle: Puzzle; readonly error: unknown }): VNode | null {
  if (!hasCode(error, "several-solutions")) return <ErrorText error={error} />;
  const grids = [error.params.grid, error.params.otherGrid].map((grid) => grid.split("/"));
  const focus = differingCells(grids[0]!, grids[1]!);
  return (
    <>
      <ErrorText error={error} />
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
    </>
  );
}
