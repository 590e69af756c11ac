import { allCells, type Cell } from "../../../../../sea/cells.js";
import { chartOf } from "../../../../../sea/marks.js";
import {
  type GridMark,
  type Position,
  shotCells,
  singleShot,
  type Turn,
  withTurn,
} from "../../../../../sea/position.js";
import { blockedCells } from "../../../../../sea/rules.js";

export type Brush = Exclude<GridMark, "struck">;

/** The position with one turn replaced, or with none in its place. Every later turn is checked again. */
export function withEditedTurn(position: Position, index: number, turn?: Turn): Position {
  const turns = position.turns.toSpliced(index, 1, ...(turn ? [turn] : []));
  return turns.reduce(withTurn, { ...position, turns: [] });
}

export const turnAt = ({ turns }: Position, cell: Cell): number => turns.findIndex(({ cells }) => cells.includes(cell));

/** A salvo's totals belong to all its cells together, so none of them can be painted alone. */
export function canPaint(position: Position, cell: Cell): boolean {
  const turn = position.turns[turnAt(position, cell)];
  return !blockedCells(position.rules).has(cell) && (turn?.cells.length ?? 1) === 1;
}

/**
 * Paints cells in the grid, which has no order. On a cell of the list of answers it changes that one answer, and leaves
 * the others as they are. Only Sunk moves such a cell to the grid, since in the list it would mean the finishing shot.
 */
export function painted(position: Position, stroke: readonly Cell[], mark: Brush): Position {
  const { rules, grid } = position;
  const shown = chartOf(position).marks;
  const isAnswered = (cell: Cell): boolean => turnAt(position, cell) >= 0;
  const cells = stroke.filter((cell) => canPaint(position, cell) && !(isAnswered(cell) && shown[cell] === mark));
  const staysInList = mark === "miss" || mark === "hit";
  const turns = position.turns.flatMap((turn) => {
    const cell = turn.cells[0]!;
    return !cells.includes(cell) ? [turn] : staysInList ? [singleShot(cell, mark)] : [];
  });
  const inGrid = (cell: Cell): boolean => cells.includes(cell) && !(staysInList && isAnswered(cell));
  const marks = allCells(rules).map((cell) => (inGrid(cell) ? mark : (grid?.[cell] ?? "unknown")));
  const hasMarks = marks.some((known) => known !== "unknown");
  return { rules, ...(hasMarks && { grid: marks }), turns };
}

/** The turn that going back from `position` to `previous` takes out, if that is all that it does to the list. */
export function turnUndone(position: Position, previous: Position): Turn | undefined {
  const last = position.turns.at(-1);
  const isOneShorter = position.turns.length === previous.turns.length + 1;
  return isOneShorter && last && !shotCells(previous).has(last.cells[0]!) ? last : undefined;
}
