// Grids as Kletka writes them and as records store them. `position.ts` and `fleet.ts` read all the others.

import { excerpt, KletkaError } from "../../core/errors.js";
import { LATIN_LETTERS } from "../../core/letters.js";
import { allCells, type BoardSize, cellName, neighbours, rowsOf } from "../cells.js";
import { checkShips, type Fleet, sortedFleet } from "../fleet.js";
import { checkGrid, type GridMark, showsShip } from "../position.js";
import { blockedCells, joinsAtCorners, type Rules, shipsMayMerge } from "../rules.js";
import { checkRules } from "../rules-file.js";
import { OWN_SIGNS, ownMeaning } from "./grid/signs.js";

export function formatGrid(board: BoardSize, grid: readonly GridMark[]): string[] {
  return rowsOf(board, grid).map((row) => row.map((mark) => OWN_SIGNS[mark][0]).join(""));
}

export function parseGrid(rules: Rules, text: string): GridMark[] {
  const rows = text
    .split("\n")
    .map((row) => [...row.replace(/\s/g, "").toLowerCase().replaceAll("о", "o").replaceAll("х", "x")]);
  if (rows.length !== rules.height) throw new KletkaError("grid-height", { found: rows.length, wanted: rules.height });
  const grid = rows.flatMap((row, index) => {
    const place = { line: index + 1 };
    if (row.length !== rules.width)
      throw new KletkaError("grid-width", { row: index + 1, found: row.length, wanted: rules.width }, place);
    const stray = row.find((sign) => !ownMeaning(sign));
    if (stray) throw new KletkaError("bad-mark", { text: excerpt(stray), kind: "position" }, place);
    return row.map((sign) => ownMeaning(sign)!);
  });
  const blocked = shotBlockedCell(rules, grid);
  if (blocked !== undefined) throw new KletkaError("cell-blocked", { cell: cellName(rules, blocked) });
  checkGrid(rules, grid);
  return grid;
}

/** A blocked cell that the grid shows a ship on, if there is one. */
export function shotBlockedCell(rules: Rules, grid: readonly GridMark[]): number | undefined {
  return [...blockedCells(rules)].find((cell) => showsShip(grid[cell]));
}

/** The rows of a grid: `#` for a ship, or a letter for each ship where their cells alone would not tell them apart. */
export function formatFleet(rules: Rules, fleet: Fleet): string[] {
  checkRules(rules);
  checkShips(rules, fleet);
  const marks = allCells(rules).map(() => ".");
  const alphabet = [...LATIN_LETTERS.toUpperCase()];
  for (const [index, ship] of sortedFleet(fleet).entries()) {
    // Past Z the letters come round again, and only neighbours must differ.
    const beside = new Set(
      ship.flatMap((cell) => neighbours(rules, cell, joinsAtCorners(rules))).map((cell) => marks[cell]),
    );
    const letter = alphabet[index] ?? alphabet.find((spare) => !beside.has(spare))!;
    for (const cell of ship) marks[cell] = shipsMayMerge(rules) ? letter : "#";
  }
  return rowsOf(rules, marks).map((row) => row.join(""));
}
