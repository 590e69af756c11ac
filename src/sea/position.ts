import { checkChoice, checkFields, checkList } from "../core/arguments.js";
import { at, KletkaError } from "../core/errors.js";
import {
  type Answer,
  announceHeard,
  answerInOrder,
  answerInTotals,
  answerOf,
  checkAnswer,
  checkShotAnswer,
  OUTCOMES,
  type ShotAnswer,
  type ShotOutcome,
  shotAnswers,
} from "./answer.js";
import { allCells, type Cell, cellName, checkCells, latinNames, namedCells } from "./cells.js";
import { blockedCells, fullSalvo, type Rules, salvoVaries } from "./rules.js";
import { checkRules } from "./rules-file.js";

/** A salvo and its answer. A single shot is a salvo of one. */
export interface Turn extends Answer {
  readonly cells: readonly Cell[];
}

/** In a grid, `sunk` is any cell of a ship announced as sunk, `hit` is any other cell of a ship, and `struck` is either. */
export type GridMark = "unknown" | ShotOutcome | "struck";

export const showsShip = (mark: GridMark | undefined): boolean =>
  mark === "hit" || mark === "sunk" || mark === "struck";

/** All that a shooter knows about the other fleet. */
export interface Position {
  readonly rules: Rules;
  /** What was known before the first of `turns`, in no order: one mark a cell. */
  readonly grid?: readonly GridMark[];
  readonly turns: readonly Turn[];
}

/** The position before any shot. */
export function emptyPosition(rules: Rules): Position {
  checkRules(rules);
  return { rules, turns: [] };
}

/** A turn of one shot, for `withTurn`. `size` is the ship's, where the rules tell it. */
export function singleShot(cell: Cell, outcome: ShotOutcome, size?: number): Turn {
  if (!Number.isInteger(cell) || cell < 0) throw new KletkaError("wrong-type", { expected: "int" }, { field: "cell" });
  checkChoice("outcome", OUTCOMES, outcome);
  if (size !== undefined && !Number.isInteger(size))
    throw new KletkaError("wrong-type", { expected: "int" }, { field: "size" });
  return { cells: [cell], ...answerInTotals([{ outcome, size }]) };
}

/** A salvo's turn from one answer for each shot. Unless the rules answer shot by shot, their order does not matter. */
export function salvoTurn(rules: Rules, cells: readonly Cell[], shots: readonly ShotAnswer[]): Turn {
  checkRules(rules);
  checkCells(rules, cells);
  const answer = at({ field: "shots" }, () => announceHeard(rules, shots));
  checkAnswer(rules, answer, cells.length);
  return { cells: [...cells], ...answer };
}

/** The position after one more turn. Whether any fleet could give that answer is for `odds` to say. */
export function withTurn(position: Position, turn: Turn): Position {
  checkPosition(position);
  checkFields("turn", turn, "cells");
  checkShots(position, turn.cells);
  checkAnswer(position.rules, turn, turn.cells.length);
  const isListed = position.rules.tellEachShot && !turn.each;
  const kept = isListed ? { cells: turn.cells, ...answerInOrder(shotAnswers(turn)) } : turn;
  return { ...position, turns: [...position.turns, kept] };
}

/** The turns, with each salvo that was answered shot by shot taken apart into single shots. */
export function stepsOf(turns: readonly Turn[]): Turn[] {
  if (!turns.some(({ each }) => each)) return [...turns];
  return turns.flatMap(
    (turn) => turn.each?.map(({ outcome, size }, index) => singleShot(turn.cells[index]!, outcome, size)) ?? turn,
  );
}

/** The rules under which each turn was last found sound. A game's positions share their turns. */
const checkedTurns = new WeakMap<Turn, Rules>();

/** Throws unless a caller's value is a position. Whether any fleet could give its answers is for `odds` to say. */
export function checkPosition(position: Position): void {
  checkFields("position", position, "rules", "turns");
  const { rules, grid, turns } = position;
  checkRules(rules);
  if (grid !== undefined) checkGrid(rules, grid);
  checkList("turns", turns);
  for (const turn of turns) {
    if (checkedTurns.get(turn) === rules) continue;
    at({ field: `turns[${turns.indexOf(turn)}]` }, () => {
      checkFields("turn", turn, "cells");
      checkCells(rules, turn.cells);
      checkAnswer(rules, turn, turn.cells.length);
    });
    checkedTurns.set(turn, rules);
  }
}

/** Throws if a grid shows what these rules do not tell. */
export function checkGrid(rules: Rules, grid: readonly GridMark[]): void {
  checkList("grid", grid);
  if (grid.length !== rules.width * rules.height) throw new KletkaError("bad-value", {}, { field: "grid" });
  for (const mark of new Set(grid)) {
    checkChoice("grid", ["unknown", ...OUTCOMES, "struck"], mark);
    if (mark !== "unknown" && mark !== "struck") checkShotAnswer(rules, { outcome: mark });
  }
}

/** Where hits name their ship, the size that was told for each cell. Totals tell none. */
export function toldSizes({ rules, turns }: Position): Map<Cell, number> {
  const lone = rules.tellHitSize ? stepsOf(turns).filter(({ cells }) => cells.length === 1) : [];
  return new Map(
    lone.flatMap((step) => shotAnswers(step).flatMap(({ size }) => (size ? [[step.cells[0]!, size]] : []))),
  );
}

/** How many shots are known to have struck a ship. */
export function struckCount({ grid = [], turns }: Position): number {
  const inGrid = grid.filter(showsShip).length;
  return turns.reduce((sum, { hit, sunk }) => sum + hit + sunk, inGrid);
}

/** A position that has a grid, with `mark` on these cells of it. */
export function withMarks(position: Position, cells: readonly Cell[], mark: GridMark): Position {
  return { ...position, grid: position.grid!.map((old, cell) => (cells.includes(cell) ? mark : old)) };
}

/** For a cell or two, this is quicker than listing them all. */
export function isShot({ grid, turns }: Position, cell: Cell): boolean {
  return (grid?.[cell] ?? "unknown") !== "unknown" || turns.some(({ cells }) => cells.includes(cell));
}

export function shotCells({ grid = [], turns }: Position): Set<Cell> {
  const shot = new Set<Cell>();
  for (const { cells } of turns) for (const cell of cells) shot.add(cell);
  for (const [cell, mark] of grid.entries()) if (mark !== "unknown") shot.add(cell);
  return shot;
}

/** The cells that may still be shot, including those known to be empty. */
export function unshotCells(position: Position): Cell[] {
  checkPosition(position);
  const [shot, blocked] = [shotCells(position), blockedCells(position.rules)];
  return allCells(position.rules).filter((cell) => !shot.has(cell) && !blocked.has(cell));
}

/** The shots in the next turn. Where salvos vary, the player's ships afloat earn `earned`: by default, all of them. */
export function salvoSize(position: Position, earned: number = fullSalvo(position.rules)): number {
  const { rules, grid, turns } = position;
  const [wanted, area] = [salvoVaries(rules) ? earned : fullSalvo(rules), rules.width * rules.height];
  // Until the board is nearly full, adding up is enough.
  if (!grid && turns.reduce((most, { cells }) => most + cells.length, blockedCells(rules).size) + wanted <= area)
    return wanted;
  const closed = shotCells(position);
  for (const cell of blockedCells(rules)) closed.add(cell);
  return Math.min(wanted, area - closed.size);
}

/** Throws unless these cells are a salvo that the rules allow now. Where it varies, any size up to the full one is. */
export function checkShots(position: Position, cells: readonly Cell[], expected?: number): void {
  const { rules } = position;
  checkCells(rules, cells);
  for (const [index, cell] of cells.entries()) {
    if (blockedCells(rules).has(cell)) throw new KletkaError("cell-blocked", { cell: cellName(rules, cell) });
    if (isShot(position, cell)) throw new KletkaError("repeated-shot", { cell: cellName(rules, cell) });
    if (cells.indexOf(cell) < index) throw new KletkaError("repeated-in-salvo", { cell: cellName(rules, cell) });
  }
  const found = cells.length;
  if (expected === undefined && salvoVaries(rules)) {
    if (found < 1 || found > fullSalvo(rules)) throw new KletkaError("salvo-range", { found, most: fullSalvo(rules) });
    return;
  }
  const wanted = expected ?? salvoSize(position);
  if (found !== wanted) throw new KletkaError("salvo-size", { found, wanted });
}

/** A turn as records and messages hold it, with cells by their Latin names. */
export interface NamedTurn extends Answer {
  readonly cells: readonly string[];
}

export function namedTurn(rules: Rules, turn: Turn): NamedTurn {
  return { cells: latinNames(rules, turn.cells), ...answerOf(turn) };
}

export function numberedTurn(rules: Rules, turn: NamedTurn): Turn {
  return { cells: namedCells(rules, turn.cells), ...answerOf(turn) };
}
