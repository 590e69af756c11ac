import { hasCode } from "../../core/errors.js";
import { PuzzleNarrator, type ReasonLine } from "../../i18n/solitaire-reasons.js";
import { puzzleText } from "../../i18n/solitaire-terminal.js";
import { type PuzzleDrawing, puzzlePicture, ringedCells } from "../../pictures/solitaire/picture.js";
import type { Cell } from "../../sea/cells.js";
import { isClue, marksOfGrid } from "../../solitaire/marks.js";
import { progressOf, type TotalState } from "../../solitaire/progress.js";
import type { LineTotal, Puzzle, SolvedGrid } from "../../solitaire/puzzle.js";
import { differingCells } from "../../solitaire/solver/solve.js";
import { type Block, sideBySide } from "../layout.js";
import { AdvisedError, type Output } from "../output.js";
import { drawBoard } from "../sea/board.js";

const STATE_SIGNS: Readonly<Record<TotalState, string>> = { open: "", met: "✓", broken: "!" };

export const narratorFor = (out: Output, { width }: Puzzle): PuzzleNarrator =>
  new PuzzleNarrator(out.t, out.letters, width);

export const indented = (lines: readonly ReasonLine[], margin = 0): string[] =>
  lines.map(({ text, depth }) => " ".repeat(margin + 2 * depth) + text);

export function picturePuzzle(out: Output, drawing: PuzzleDrawing, caption?: string): void {
  out.picture(() => puzzlePicture(drawing, { letters: out.letters, label: caption, fleet: true }), caption);
}

/** The board with its totals. With `states`, each total tells whether it is met or broken. */
export function drawPuzzle(out: Output, drawing: PuzzleDrawing, { states = false, caption = "" } = {}): Block {
  picturePuzzle(out, drawing, caption || undefined);
  const { puzzle, marks, focus = [] } = drawing;
  const hints = ringedCells(drawing);
  const progress = progressOf(puzzle, marks);
  const signs = marks === undefined ? puzzle.clues.join("") : progress.signs;
  const draw = (cell: Cell): string => {
    const sign = signs[cell]!;
    const style = progress.broken.includes(cell)
      ? "red"
      : isClue(puzzle, cell)
        ? "bold"
        : sign === "~"
          ? "blue"
          : "green";
    const painted = sign === "." ? sign : out.paint(style, sign);
    return focus.includes(cell) || hints.includes(cell) ? out.paint("inverse", painted) : painted;
  };
  const width = puzzle.columns.some((total) => (total ?? 0) > 9) ? 3 : 2;
  const [letters, ...rows] = drawBoard(out, puzzle, draw, width);
  const shown = (total: LineTotal): string => String(total ?? "?");
  const below = (items: readonly string[]): string =>
    (" ".repeat(String(puzzle.height).length) + items.map((item) => item.padStart(width)).join("")).trimEnd();
  const stateOf = (state: TotalState): string => (states ? STATE_SIGNS[state] : "");
  return [
    letters!,
    ...rows.map((row, index) => `${row}  ${shown(puzzle.rows[index]!)}${stateOf(progress.rows[index]!)}`),
    below(puzzle.columns.map(shown)),
    ...(states ? [below(progress.columns.map(stateOf))] : []),
  ];
}

export function fleetLine({ t }: Output, { fleet }: Puzzle): string {
  return t(puzzleText.fleet, { ships: fleet.join(" ") });
}

/** One solution, or two side by side with the cells where they differ. */
export function drawSolutions(out: Output, puzzle: Puzzle, grids: readonly SolvedGrid[]): Block {
  if (grids.length === 0) return [];
  const focus = grids.length > 1 ? differingCells(grids[0]!, grids[1]!) : [];
  const boards = grids.map((grid) => drawPuzzle(out, { puzzle, marks: marksOfGrid(grid), focus }));
  const cells = narratorFor(out, puzzle).cells(focus);
  return [...sideBySide(out, boards), ...(cells ? [out.t(puzzleText.differ, { cells })] : [])];
}

/** Runs work that needs a puzzle with one solution. If it has several, the error shows two. */
export function onSoundPuzzle<T>(out: Output, puzzle: Puzzle, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!hasCode(error, "several-solutions")) throw error;
    const grids = [error.params.grid, error.params.otherGrid].map((grid) => grid.split("/"));
    throw new AdvisedError(error, drawSolutions(out, puzzle, grids));
  }
}
