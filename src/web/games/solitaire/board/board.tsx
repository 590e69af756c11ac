import type { VNode } from "preact";
import { columnLetters } from "../../../../core/letters.js";
import { boardWords } from "../../../../i18n/web/board.js";
import { puzzleBoardWords, signNames } from "../../../../i18n/web/solitaire.js";
import { type PuzzleDrawing, ringedCells } from "../../../../pictures/solitaire/picture.js";
import { type BoardSize, type Cell, columnOf, rowOf } from "../../../../sea/cells.js";
import { COLUMNS, type GridLine } from "../../../../solitaire/lines.js";
import { checkedMarks, isClue } from "../../../../solitaire/marks.js";
import type { PuzzleSign } from "../../../../solitaire/parts.js";
import { inspectMarks, progressOf } from "../../../../solitaire/progress.js";
import { totalOf } from "../../../../solitaire/puzzle.js";
import { letters, t } from "../../../kit/settings.js";
import type { BoardLayoutProps } from "../../../kit/ui/board-layout.js";
import { CellGrid } from "../../sea/board/cell-grid.js";
import type { Drag } from "../../sea/board/pointer.js";
import { named } from "../../sea/named.js";
import { FleetList } from "./fleet-list.js";
import { PuzzlePicture } from "./picture.js";

/** A cell of the puzzle, or the total of one of its lines. */
export type Spot = { readonly cell: Cell; readonly line?: never } | { readonly line: GridLine; readonly cell?: never };

interface PuzzleBoardProps extends PuzzleDrawing {
  readonly onSpot?: (spot: Spot) => void;
  readonly onAltCell?: (cell: Cell) => void;
  /** The cell is null over a total. */
  readonly onDrag?: (phase: Drag["phase"], cell: Cell | null) => void;
  readonly onKey?: (event: KeyboardEvent, spot: Spot) => boolean;
}

/** The totals are a last column and a last row of the grid, so that the arrow keys reach them too. */
const gridOf = ({ width, height }: BoardSize): BoardSize => ({ width: width + 1, height: height + 1 });

function PuzzleBoard({ onSpot, onAltCell, onDrag, onKey, ...drawing }: PuzzleBoardProps): VNode {
  const { puzzle } = drawing;
  const grid = gridOf(puzzle);
  const spotAt = (index: Cell): Spot | null => {
    const [column, row] = [columnOf(grid, index), rowOf(grid, index)];
    if (row === puzzle.height) return column === puzzle.width ? null : { line: COLUMNS + column };
    return column === puzzle.width ? { line: row } : { cell: row * puzzle.width + column };
  };
  const withSpot = <T,>(index: Cell, use: (spot: Spot) => T): T | undefined => {
    const spot = spotAt(index);
    return spot ? use(spot) : undefined;
  };
  const describe = spotDescriber(drawing);
  return (
    <CellGrid
      label={t(puzzleBoardWords.board)}
      board={grid}
      above={[...columnLetters(letters.value).slice(0, puzzle.width)]}
      beside={puzzle.rows.map((_, row) => String(row + 1))}
      describe={(index) => withSpot(index, describe) ?? t(puzzleBoardWords.totals)}
      onCell={onSpot && ((index) => withSpot(index, onSpot))}
      onAltCell={onAltCell && ((index) => withSpot(index, ({ cell }) => cell !== undefined && onAltCell(cell)))}
      onDrag={onDrag && (({ phase, cell }) => onDrag(phase, spotAt(cell)?.cell ?? null))}
      onKey={onKey && ((event, index) => withSpot(index, (spot) => onKey(event, spot)) ?? false)}
      dragsWithShift
    >
      <PuzzlePicture {...drawing} bare />
    </CellGrid>
  );
}

/** A puzzle's share of a `BoardLayout`: itself with its totals, over its fleet unless it is only a draft. */
export function puzzleParts(props: PuzzleBoardProps): Pick<BoardLayoutProps, "size" | "board" | "under"> {
  const { puzzle, marks } = props;
  return {
    size: gridOf(puzzle),
    board: (
      <div class="puzzle-board">
        <PuzzleBoard {...props} />
      </div>
    ),
    under: marks !== undefined && <FleetList fleet={progressOf(puzzle, marks).fleet} />,
  };
}

/** Gives the words for a spot: all that the picture shows there. */
export function spotDescriber(drawing: PuzzleDrawing): (spot: Spot) => string {
  const { puzzle, marks, focus, pencilled, wrong } = drawing;
  const progress = marks === undefined ? null : inspectMarks(puzzle, checkedMarks(puzzle, marks));
  const signs = progress?.signs ?? puzzle.clues.join("");
  const layers = [
    [progress?.broken, puzzleBoardWords.broken],
    [focus, puzzleBoardWords.focus],
    [pencilled?.filter((cell) => signs[cell] !== "."), puzzleBoardWords.pencilled],
    [ringedCells(drawing), boardWords.hints],
    [wrong, boardWords.wrong],
  ] as const;
  return ({ cell, line }) => {
    if (cell === undefined) {
      const total = String(totalOf(puzzle, line));
      const [axis, name, state] =
        line < COLUMNS
          ? ["row", line + 1, progress?.rows[line]]
          : ["column", columnLetters(letters.value)[line - COLUMNS]!, progress?.columns[line - COLUMNS]];
      return t(puzzleBoardWords.total, { axis, line: name, total, state: state ?? "open" });
    }
    const words = [
      signs[cell] !== "." && signNames[signs[cell] as PuzzleSign],
      isClue(puzzle, cell) && puzzleBoardWords.clue,
      ...layers.map(([cells, word]) => cells?.includes(cell) && word),
    ];
    return [named(puzzle, cell), ...words.flatMap((word) => (word ? t(word) : []))].join(", ");
  };
}
