import { allCells, type Cell } from "../../sea/cells.js";
import type { Fleet } from "../../sea/fleet.js";
import { chartOf, type Mark } from "../../sea/marks.js";
import { type Position, toldSizes } from "../../sea/position.js";
import { blockedCells, type Rules } from "../../sea/rules.js";
import type { SeaDrawing } from "./drawing.js";

/** A position as a careful player would draw it. */
export function positionDrawing(position: Position): SeaDrawing {
  const { marks, sunkShips } = chartOf(position);
  return {
    board: position.rules,
    marks,
    boxes: sunkShips,
    numbers: salvoNumbers(position),
    sizes: toldSizes(position),
  };
}

/** A fleet on its board, with any shots at it. */
export function fleetDrawing(rules: Rules, ships: Fleet, shots: readonly Cell[] = []): SeaDrawing {
  const [struck, blocked] = [new Set(ships.flat()), blockedCells(rules)];
  const markOf = (cell: Cell): Mark =>
    blocked.has(cell) ? "blocked" : !shots.includes(cell) ? "unknown" : struck.has(cell) ? "hit" : "miss";
  return { board: rules, ships, marks: allCells(rules).map(markOf) };
}

/** Each shot cell's salvo, counted from 1. Single shots are not numbered. */
export function salvoNumbers({ rules, turns }: Position): Map<Cell, number> {
  if (rules.salvo === 1) return new Map();
  return new Map(turns.flatMap(({ cells }, index) => cells.map((cell) => [cell, index + 1] as const)));
}
