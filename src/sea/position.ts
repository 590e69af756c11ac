import { KletkaError } from "../core/errors.js";
import { allCells, type Cell, cellName, checkCell } from "./cells.js";
import { blockedCells, fullSalvo, kindsOf, type Rules } from "./rules.js";

/** Totals that add up to the number of shots. A shot that finishes a ship counts as `sunk`, not as `hit`. */
export interface Answer {
  readonly miss: number;
  readonly hit: number;
  readonly sunk: number;
  /** The sizes of the ships sunk, largest first, where they are told. */
  readonly sizes?: readonly number[];
}

/** A salvo and its answer. A single shot is a salvo of one. */
export interface Turn extends Answer {
  readonly cells: readonly Cell[];
}

export type Outcome = "miss" | "hit" | "sunk";

/** In a grid, `hit` is a cell of a ship still afloat, and `sunk` is any cell of a sunk ship. */
export type GridMark = "unknown" | Outcome;

/** All that a shooter knows about the other fleet. */
export interface Position {
  readonly rules: Rules;
  /** What was known before the first of `turns`, in no order: one mark a cell. */
  readonly grid?: readonly GridMark[];
  readonly turns: readonly Turn[];
}

export function emptyPosition(rules: Rules): Position {
  return { rules, turns: [] };
}

export function singleShot(cell: Cell, outcome: Outcome, size?: number): Turn {
  const sizes = size === undefined ? {} : { sizes: [size] };
  return { cells: [cell], miss: 0, hit: 0, sunk: 0, [outcome]: 1, ...sizes };
}

/** What an answer says of a lone shot, or the best that it says of a salvo. */
export function outcomeOf({ hit, sunk }: Answer): Outcome {
  return sunk > 0 ? "sunk" : hit > 0 ? "hit" : "miss";
}

/** The position after one more turn. Whether any fleet could give that answer is for `odds` to say. */
export function withTurn(position: Position, turn: Turn): Position {
  checkShots(position, turn.cells);
  checkAnswer(position.rules, turn);
  return { ...position, turns: [...position.turns, turn] };
}

/** A position that has a grid, with `mark` on these cells of it. */
export function withMarks(position: Position, cells: readonly Cell[], mark: GridMark): Position {
  return { ...position, grid: position.grid!.map((old, cell) => (cells.includes(cell) ? mark : old)) };
}

export function shotCells({ grid = [], turns }: Position): Set<Cell> {
  const shot = new Set<Cell>();
  for (const { cells } of turns) for (const cell of cells) shot.add(cell);
  for (const [cell, mark] of grid.entries()) if (mark !== "unknown") shot.add(cell);
  return shot;
}

/** The cells that may still be shot, including those known to be empty. */
export function unshotCells(position: Position): Cell[] {
  const [shot, blocked] = [shotCells(position), blockedCells(position.rules)];
  return allCells(position.rules).filter((cell) => !shot.has(cell) && !blocked.has(cell));
}

/** The shots in the next turn of a player with `shipsAfloat` ships: by default, all of them. */
export function salvoSize(position: Position, shipsAfloat: number = position.rules.fleet.length): number {
  const { salvo, width, height } = position.rules;
  const closed = shotCells(position);
  for (const cell of blockedCells(position.rules)) closed.add(cell);
  return Math.min(salvo === "ships" ? shipsAfloat : salvo, width * height - closed.size);
}

/** Throws unless these cells are a salvo that the rules allow now. Under `"ships"`, any size up to the fleet's is. */
export function checkShots(position: Position, cells: readonly Cell[], expected?: number): void {
  const { rules } = position;
  const shot = shotCells(position);
  for (const [index, cell] of cells.entries()) {
    checkCell(rules, cell);
    const params = { cell: cellName(rules, cell) };
    if (blockedCells(rules).has(cell)) throw new KletkaError("cell-blocked", params);
    if (shot.has(cell)) throw new KletkaError("repeated-shot", params);
    if (cells.indexOf(cell) < index) throw new KletkaError("repeated-in-salvo", params);
  }
  const found = cells.length;
  if (expected === undefined && rules.salvo === "ships") {
    if (found < 1 || found > fullSalvo(rules)) throw new KletkaError("salvo-range", { found, most: fullSalvo(rules) });
    return;
  }
  const wanted = expected ?? salvoSize(position);
  if (found !== wanted) throw new KletkaError("salvo-size", { found, wanted });
}

function checkAnswer(rules: Rules, { cells, miss, hit, sunk, sizes }: Turn): void {
  const counts = [miss, hit, sunk];
  if (counts.some((count) => !Number.isInteger(count) || count < 0) || miss + hit + sunk !== cells.length) {
    throw new KletkaError("totals-mismatch", { shots: cells.length, total: miss + hit + sunk });
  }
  if (sizes && sizes.length !== sunk) throw new KletkaError("sizes-mismatch", { sunk, found: sizes.length });
  const stray = sizes?.find((size) => !kindsOf(rules).some((kind) => kind.size === size));
  if (stray !== undefined) throw new KletkaError("no-such-size", { size: stray });
}
