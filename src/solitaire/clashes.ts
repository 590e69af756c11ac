// The slips that can be seen without solving anything, each named with its place.
import { KletkaError } from "../core/errors.js";
import { sumOf } from "../core/sum.js";
import { allCells, type Cell, cellName, cellNames, neighbours } from "../sea/cells.js";
import { AXES, across, cellsIn, gridLines, ROWS } from "./lines.js";
import { isShipSign, readingsOf } from "./parts.js";
import { lineName, type Puzzle, totalOf } from "./puzzle.js";

export function refuseClashes(puzzle: Puzzle): void {
  const size = puzzle.fleet[0]!;
  if (size > Math.max(puzzle.width, puzzle.height)) throw new KletkaError("ship-too-long", { size });
  checkTotals(puzzle);
  checkShapes(puzzle);
}

function checkTotals(puzzle: Puzzle): void {
  const signs = puzzle.clues.join("");
  const lines = gridLines(puzzle).map((line) => ({ line, cells: cellsIn(puzzle, line), total: totalOf(puzzle, line) }));
  for (const { line, cells, total } of lines) {
    if (total !== null && total > cells.length) {
      throw new KletkaError("total-too-large", { ...lineName(line), total, limit: cells.length });
    }
  }
  const fleet = sumOf(puzzle.fleet);
  for (const axis of AXES) {
    const totals = axis === ROWS ? puzzle.rows : puzzle.columns;
    const sum = sumOf(totals.map((total) => total ?? 0));
    const hiddenRoom = totals.filter((total) => total === null).length * cellsIn(puzzle, axis).length;
    if (sum > fleet || sum + hiddenRoom < fleet) {
      const others = across(axis) === ROWS ? puzzle.rows : puzzle.columns;
      const suspect = sumOf(others.map((total) => total ?? 0)) === sum ? "fleet" : "totals";
      const ships = puzzle.fleet.join(" ");
      throw new KletkaError("totals-miss-fleet", { axis: lineName(axis).axis, sum, fleet, ships, suspect });
    }
  }
  for (const { line, cells, total } of lines) {
    const shown = cells.filter((cell) => isShipSign(signs[cell]));
    if (total !== null && shown.length > total) {
      throw new KletkaError("clues-pass-total", { ...lineName(line), total, cells: cellNames(puzzle, shown) });
    }
  }
}

/** Which cells around a ship clue are ships and which are not, in each way that it can be read. */
function claimsOf(puzzle: Puzzle, cell: Cell, sign: string): Map<Cell, boolean>[] {
  const [around, sides] = [neighbours(puzzle, cell, true), neighbours(puzzle, cell)];
  if (sign === "#") return [new Map(around.filter((next) => !sides.includes(next)).map((next) => [next, false]))];
  return readingsOf(puzzle, cell, sign).map((taken) => new Map(around.map((next) => [next, taken.includes(next)])));
}

function checkShapes(puzzle: Puzzle): void {
  const signs = puzzle.clues.join("");
  const clued = allCells(puzzle).filter((cell) => signs[cell] !== ".");
  const readings = clued.map((cell) => {
    const isShip = isShipSign(signs[cell]);
    const found = isShip ? claimsOf(puzzle, cell, signs[cell]!) : [new Map<Cell, boolean>()];
    if (found.length === 0)
      throw new KletkaError("clue-off-board", { cell: cellName(puzzle, cell), sign: signs[cell]! });
    return found.map((reading) => reading.set(cell, isShip));
  });
  const agree = (one: Map<Cell, boolean>, other: Map<Cell, boolean>): boolean => {
    for (const [cell, isShip] of one) if (other.get(cell) === !isShip) return false;
    return true;
  };
  for (const [index, cell] of clued.entries()) {
    for (let next = index + 1; next < clued.length && clued[next]! <= cell + 2 * puzzle.width + 2; next++) {
      if (readings[index]!.some((one) => readings[next]!.some((other) => agree(one, other)))) continue;
      const other = clued[next]!;
      throw new KletkaError("clues-clash", {
        cell: cellName(puzzle, cell),
        sign: signs[cell]!,
        otherCell: cellName(puzzle, other),
        otherSign: signs[other]!,
      });
    }
  }
}
