import { allCells, type Cell } from "../../sea/cells.js";
import { chartOf } from "../../sea/marks.js";
import { type GridMark, type Position, type Turn, withTurn } from "../../sea/position.js";
import { blockedCells } from "../../sea/rules.js";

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

/** Paints cells in the grid, which has no order. The list of answers is kept unless the paint lands on one of them. */
export function painted(position: Position, stroke: readonly Cell[], mark: GridMark): Position {
  const cells = stroke.filter((cell) => canPaint(position, cell));
  const isPainted = (turn: Turn): boolean => cells.includes(turn.cells[0]!);
  const { rules, grid, turns } = position.turns.some(isPainted) ? flattened(position) : position;
  const marks = allCells(rules).map((cell) => (cells.includes(cell) ? mark : (grid?.[cell] ?? "unknown")));
  const hasMarks = marks.some((known) => known !== "unknown");
  return { rules, ...(hasMarks && { grid: marks }), turns: turns.filter((turn) => !isPainted(turn)) };
}

/** Turns the answers into a grid, where their order tells nothing more: single shots at ships that cannot lie side by side. */
function flattened(position: Position): Position {
  const { rules, grid, turns } = position;
  if (rules.touching === "anywhere" || turns.some(({ cells }) => cells.length > 1)) return position;
  const marks = chartOf(position).marks.map((mark, cell): GridMark => {
    if (turnAt(position, cell) < 0) return grid?.[cell] ?? "unknown";
    return mark === "hit" || mark === "sunk" ? mark : "miss";
  });
  return { rules, grid: marks, turns: [] };
}
