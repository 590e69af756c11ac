// What anyone could see on a player's board, without solving anything.
import { allCells, type Cell, columnOf, connectedGroups, neighbours, rowOf } from "../sea/cells.js";
import { COLUMNS, cellsIn, type GridLine, ROWS } from "./lines.js";
import { cellsMarked, checkedMarks, type PuzzleMarks } from "./marks.js";
import { isShipSign, partAt, readingsOf } from "./parts.js";
import { type Puzzle, totalOf } from "./puzzle.js";
import { checkedPuzzle } from "./puzzle-file.js";

/** A line is `met` when it has as many ship cells as its total, and `broken` when it has more or can never have enough. */
export type TotalState = "open" | "met" | "broken";

export interface ShipTally {
  readonly size: number;
  /** How many the fleet has, and how many stand finished on the board. */
  readonly count: number;
  readonly found: number;
}

export interface PuzzleProgress {
  /** One sign a cell, as in a puzzle's clues. A ship cell is `#` until its neighbours settle its shape. */
  readonly signs: string;
  readonly rows: readonly TotalState[];
  readonly columns: readonly TotalState[];
  /** Longest first. */
  readonly fleet: readonly ShipTally[];
  /** Ship cells that touch another ship, spoil a clue's shape, or make a ship that the fleet has no room for. */
  readonly broken: readonly Cell[];
  /** The ships are a solution. Water need not be marked. */
  readonly solved: boolean;
}

/** How these marks stand against the totals and the fleet, and whether they solve the puzzle. */
export function progressOf(puzzle: Puzzle, marks: PuzzleMarks = ""): PuzzleProgress {
  const sound = checkedPuzzle(puzzle);
  return inspectMarks(sound, checkedMarks(sound, marks));
}

/** The same without the checks, so that it serves a puzzle that is still being typed in. */
export function inspectMarks(puzzle: Puzzle, marks: PuzzleMarks): PuzzleProgress {
  const flooded = inspect(puzzle, marks.replaceAll(".", "~"));
  if (!flooded.solved) return { ...inspect(puzzle, marks), solved: false };
  return { ...flooded, signs: flooded.signs.replace(/~/g, (_, cell) => marks[cell]!) };
}

function inspect(puzzle: Puzzle, marks: PuzzleMarks): PuzzleProgress {
  const clues = puzzle.clues.join("");
  const shaped = allCells(puzzle).filter((cell) => isShipSign(clues[cell]) && clues[cell] !== "#");
  const known = withClueWater(puzzle, marks, shaped);
  const signs = allCells(puzzle)
    .map((cell) =>
      marks[cell] !== "#" ? marks[cell] : shaped.includes(cell) ? clues[cell] : partAt(puzzle, known, cell),
    )
    .join("");

  const groups = connectedGroups(puzzle, cellsMarked(puzzle, marks, "#"), true);
  const isStraight = (group: Cell[]): boolean =>
    [rowOf, columnOf].some((lineOf) => group.every((cell) => lineOf(puzzle, cell) === lineOf(puzzle, group[0]!)));
  const isClosed = (group: Cell[]): boolean =>
    group.length === puzzle.fleet[0] || group.every((cell) => partAt(puzzle, known, cell) !== "#");
  const finished = groups.filter((group) => isStraight(group) && isClosed(group));
  const countOf = (size: number): number => puzzle.fleet.filter((length) => length === size).length;
  const foundOf = (size: number): number => finished.filter(({ length }) => length === size).length;
  const isSpare = (group: Cell[]): boolean =>
    group.length > puzzle.fleet[0]! || (finished.includes(group) && foundOf(group.length) > countOf(group.length));
  const isSpoilt = (cell: Cell): boolean =>
    !readingsOf(puzzle, cell, clues[cell]!).some((taken) =>
      neighbours(puzzle, cell).every((side) => marks[side] !== (taken.includes(side) ? "~" : "#")),
    );
  const broken = new Set([
    ...groups.filter((group) => !isStraight(group) || isSpare(group)).flat(),
    ...shaped.filter(isSpoilt),
  ]);

  const stateOf = (line: GridLine): TotalState => {
    const [total, cells] = [totalOf(puzzle, line), cellsIn(puzzle, line)];
    const count = (mark: string): number => cells.filter((cell) => marks[cell] === mark).length;
    if (total === null) return "open";
    return count("#") === total ? "met" : count("#") > total || count("#") + count(".") < total ? "broken" : "open";
  };
  const rows = puzzle.rows.map((_, row) => stateOf(ROWS + row));
  const columns = puzzle.columns.map((_, column) => stateOf(COLUMNS + column));
  const fleet = [...new Set(puzzle.fleet)].map((size) => ({ size, count: countOf(size), found: foundOf(size) }));
  const solved =
    broken.size === 0 &&
    fleet.every(({ count, found }) => count === found) &&
    ![...rows, ...columns].includes("broken");
  return { signs, rows, columns, fleet, broken: [...broken].sort((a, b) => a - b), solved };
}

/** A boat or an end shows where its ship stops, though the player may not have marked the water there. */
function withClueWater(puzzle: Puzzle, marks: PuzzleMarks, shaped: readonly Cell[]): string {
  const [clues, known] = [puzzle.clues.join(""), [...marks]];
  for (const cell of shaped) {
    const taken = readingsOf(puzzle, cell, clues[cell]!).flat();
    for (const side of neighbours(puzzle, cell)) if (known[side] === "." && !taken.includes(side)) known[side] = "~";
  }
  return known.join("");
}
