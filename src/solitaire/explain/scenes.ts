// Reasoning as it is shown: one remark at a time, each with the very board that it is true of.
import type { Cell } from "../../sea/cells.js";
import { cellsIn } from "../lines.js";
import { cellsMarked, checkedMarks, type PuzzleMarks, type Settled, withMark, withSettled } from "../marks.js";
import type { Puzzle } from "../puzzle.js";
import type { MistakeHint, PuzzleHint } from "./hint.js";
import type { PuzzleStep, Refutation, StepReason } from "./step.js";

/** What is said. The first three tell a step in parts, and `step` tells it whole. */
export type Saying =
  | { readonly says: "where" | "why" | "cells" | "step" | "suppose" | "conclude"; readonly step: PuzzleStep }
  | { readonly says: "end"; readonly open: readonly Cell[] }
  | { readonly says: "clash"; readonly clash: StepReason }
  | { readonly says: "mistakes" | "suspect" | "wrong"; readonly hint: MistakeHint; readonly isShip: boolean };

export interface Scene {
  readonly saying: Saying;
  readonly marks: PuzzleMarks;
  /** The cells of `marks` that are only supposed, or that follow from what is. */
  readonly pencilled?: readonly Cell[];
  readonly focus?: readonly Cell[];
  /** Blank cells that the remark settles. */
  readonly settles?: Settled;
  readonly wrong?: readonly Cell[];
}

/** A hint, from where to look to the cells. It begins and ends on the player's own board. */
export function hintScenes(puzzle: Puzzle, marks: PuzzleMarks, hint: PuzzleHint): Scene[] {
  if (hint.kind === "mistake") return mistakeScenes(puzzle, marks, hint);
  const { step } = hint;
  const { focus, params } = step;
  // The places of a ship are for the player to find first.
  const tellsAll = params.sizes || (params.size && params.count);
  const where: Scene = { saying: { says: "where", step }, marks, focus: tellsAll ? [] : focus };
  if (step.refutation) return [where, ...stepScenes(puzzle, marks, step)];
  return [
    where,
    { saying: { says: "why", step }, marks, focus },
    { saying: { says: "cells", step }, marks, focus, settles: step },
  ];
}

function mistakeScenes(puzzle: Puzzle, marks: PuzzleMarks, hint: MistakeHint): Scene[] {
  const { cells, cell, row, trial } = hint;
  const about = { hint, isShip: marks[cell] === "#" };
  const others = cells.filter((other) => other !== cell);
  const supposed = trial ? withMark(puzzle, marks, others, ".") : marks;
  return [
    { saying: { says: "mistakes", ...about }, marks, focus: cellsIn(puzzle, row) },
    { saying: { says: "suspect", ...about }, marks: supposed, focus: [cell], pencilled: [cell] },
    ...(trial?.refutation ? refutationScenes(puzzle, supposed, trial.refutation, [cell]) : []),
    { saying: { says: "wrong", ...about }, marks, wrong: cells },
  ];
}

/** A whole explanation, and then the board that it ends with. */
export function solutionScenes(puzzle: Puzzle, steps: readonly PuzzleStep[]): Scene[] {
  let marks = checkedMarks(puzzle, "");
  const scenes = steps.flatMap((step) => {
    const own = stepScenes(puzzle, marks, step);
    marks = withSettled(puzzle, marks, step);
    return own;
  });
  const open = cellsMarked(puzzle, marks, ".");
  return [...scenes, { saying: { says: "end", open }, marks, focus: open }];
}

/** One scene for a step from this board. A trial takes one for each step inside it. */
function stepScenes(puzzle: Puzzle, marks: PuzzleMarks, step: PuzzleStep, pencilled: readonly Cell[] = []): Scene[] {
  const { refutation, focus, water, ship } = step;
  if (!refutation) return [{ saying: { says: "step", step }, marks, pencilled, focus, settles: step }];
  const [supposed, inPencil] = [withSettled(puzzle, marks, { water: ship, ship: water }), [...pencilled, ...focus]];
  return [
    { saying: { says: "suppose", step }, marks: supposed, pencilled: inPencil, focus },
    ...refutationScenes(puzzle, supposed, refutation, inPencil),
    { saying: { says: "conclude", step }, marks, pencilled, settles: step },
  ];
}

function refutationScenes(
  puzzle: Puzzle,
  start: PuzzleMarks,
  { steps, clash }: Refutation,
  supposed: readonly Cell[],
): Scene[] {
  let [marks, pencilled] = [start, supposed];
  const scenes = steps.flatMap((step) => {
    const own = stepScenes(puzzle, marks, step, pencilled);
    [marks, pencilled] = [withSettled(puzzle, marks, step), [...pencilled, ...step.water, ...step.ship]];
    return own;
  });
  return [...scenes, { saying: { says: "clash", clash }, marks, pencilled, focus: clash.focus }];
}
