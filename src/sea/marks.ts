import { allCells, type Cell } from "./cells.js";
import { constraintsOf, sinkingTurn, UNSHOT } from "./constraints.js";
import type { Fleet } from "./fleet.js";
import { checkPosition, type GridMark, type Position } from "./position.js";
import { blockedCells, tellsSunk } from "./rules.js";

/** `empty` was not shot, but no ship can be there. `unsure` was shot in a salvo whose totals leave it open. */
export type Mark = Exclude<GridMark, "struck"> | "empty" | "unsure" | "blocked";

/** What a careful player would draw on paper. It needs no search, so the odds may know more. */
export interface Chart {
  readonly marks: readonly Mark[];
  /** The sunk ships whose cells are certain. */
  readonly sunkShips: Fleet;
}

/**
 * The board as its shooter would mark it: the shots, the ships found, and the cells that the rules show to be empty.
 */
export function chartOf(position: Position): Chart {
  checkPosition(position);
  const { located, allowed, mustCover, steps, shotIn } = constraintsOf(position);
  const blocked = blockedCells(position.rules);
  const struck = new Set([...mustCover, ...located.flatMap(({ cells }) => cells)]);
  const possible = new Set(allowed.flatMap(({ cells }) => cells));
  const maybeAfloat = new Set(allowed.flatMap((ship) => (sinkingTurn(shotIn, ship) === UNSHOT ? ship.cells : [])));

  // Where answers contradict each other nothing covers a cell, and it keeps the mark that it was given.
  const toldHit = (cell: Cell): boolean =>
    ["hit", "struck"].includes(position.grid?.[cell] ?? "") || steps[shotIn[cell]!]?.sunk === 0;
  // What a silent game keeps back is left for the player to work out, even where it plainly follows.
  const isSilent = !tellsSunk(position.rules);
  const sunkShips = isSilent ? [] : located.map(({ cells }) => [...cells]);
  const inSunkShip = new Set(sunkShips.flat());

  const markOf = (cell: Cell): Mark => {
    if (blocked.has(cell)) return "blocked";
    if (isSilent && struck.has(cell)) return "hit";
    if (inSunkShip.has(cell)) return "sunk";
    if (struck.has(cell)) return (possible.has(cell) ? maybeAfloat.has(cell) : toldHit(cell)) ? "hit" : "sunk";
    if (shotIn[cell] === UNSHOT) return possible.has(cell) ? "unknown" : "empty";
    return possible.has(cell) ? "unsure" : "miss";
  };
  return { marks: allCells(position.rules).map(markOf), sunkShips };
}
