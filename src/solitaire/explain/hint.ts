import * as z from "zod/mini";
import { checkArgument } from "../../core/arguments.js";
import { type BudgetOptions, Meter, SEARCH_BUDGET } from "../../core/budget.js";
import { allCells, type Cell, rowOf } from "../../sea/cells.js";
import { checkedMarks, type PuzzleMarks, withMark } from "../marks.js";
import type { Puzzle } from "../puzzle.js";
import { checkedPuzzle } from "../puzzle-file.js";
import { onlySolution } from "../solver/solve.js";
import { LongTrials } from "./long-trial.js";
import { meterAfterProof, nextLeg } from "./route.js";
import { Sheet } from "./sheet.js";
import type { PuzzleStep } from "./step.js";
import { trialAmong } from "./trial.js";

export interface StepHint {
  readonly kind: "step";
  readonly step: PuzzleStep;
}

export interface MistakeHint {
  readonly kind: "mistake";
  /** Every cell that is marked wrongly. */
  readonly cells: readonly Cell[];
  /** The one to look for first, and its row from 0. */
  readonly cell: Cell;
  readonly row: number;
  /** Refutes that one on the board without the other wrong marks. Null if it takes more than a plain trial. */
  readonly trial: PuzzleStep | null;
  /** The last of the `earlier` boards that has no mistake, if any. */
  readonly lastSound: SoundBoard | null;
}

export interface SoundBoard {
  readonly marks: PuzzleMarks;
  /** How many strokes ago it was. */
  readonly strokes: number;
}

export type PuzzleHint = StepHint | MistakeHint;

export interface PuzzleHintOptions extends BudgetOptions {
  /** The board before each stroke, oldest first. With them, a hint blames the guess and not what followed from it. */
  readonly earlier?: readonly PuzzleMarks[];
}

/** Of many mistakes, only so many are tried for the shortest refutation. */
const MOST_SUSPECTS = 24;

/**
 * A mistake on the player's board, or else the simplest step from it. Null when every cell is settled. The solution is
 * used only to find mistakes. It throws `no-solution` or `several-solutions` unless there is just one.
 */
export function hintFor(puzzle: Puzzle, marks: PuzzleMarks = "", options: PuzzleHintOptions = {}): PuzzleHint | null {
  const sound = checkedPuzzle(puzzle);
  const own = checkedMarks(sound, marks);
  const proof = new Meter(options, SEARCH_BUDGET);
  const { earlier = [] } = options;
  checkArgument("earlier", z.array(z.string()), earlier);
  const solution = onlySolution(sound, proof).join("").replaceAll(".", "~");
  const meter = meterAfterProof(options, proof);
  const wrongOn = (board: PuzzleMarks): Cell[] =>
    allCells(sound).filter((cell) => board[cell] !== "." && board[cell] !== solution[cell]);
  const cells = wrongOn(own);
  const sheet = Sheet.of(sound, withMark(sound, own, cells, "."));
  if (cells.length === 0)
    return sheet.blankCount() === 0 ? null : { kind: "step", step: nextLeg(sheet, new LongTrials(meter))!.step };

  const boards = earlier.map((board) => checkedMarks(sound, board));
  const refute = (suspects: readonly Cell[]): PuzzleStep | null =>
    trialAmong(
      sheet,
      suspects.slice(0, MOST_SUSPECTS).map((cell) => ({ cell, isShip: own[cell] === "#" })),
      meter,
    );
  const oldest = oldestOf(cells, own, boards);
  const trial = refute(oldest) ?? (oldest.length < cells.length ? refute(cells) : null);
  const cell = trial?.focus[0] ?? oldest[0]!;
  const last = boards.findLastIndex((board) => wrongOn(board).length === 0);
  const lastSound = last < 0 ? null : { marks: boards[last]!, strokes: boards.length - last };
  return { kind: "mistake", cells, cell, row: rowOf(sound, cell), trial, lastSound };
}

/** Those of the cells whose marks have stood the longest. */
function oldestOf(cells: readonly Cell[], marks: PuzzleMarks, earlier: readonly PuzzleMarks[]): Cell[] {
  const strokes = cells.map((cell) => earlier.findLastIndex((board) => board[cell] !== marks[cell]));
  const first = Math.min(...strokes);
  return cells.filter((_, index) => strokes[index] === first);
}
