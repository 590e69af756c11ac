import { sumOf } from "../core/sum.js";
import { announceShot, type Damage, type Tally, talliesOf, talliesWithout } from "./answer.js";
import type { Cell } from "./cells.js";
import { type Geometry, geometryOf, type Placement } from "./geometry.js";
import { miscountOf } from "./miscount.js";
import { type Position, showsShip, stepsOf, type Turn } from "./position.js";
import { tellsSunk } from "./rules.js";

/** What a salvo's answer says beyond what can be said of single placements and cells. */
export interface Totals {
  /** The salvo's index in the constraints' `steps`. */
  readonly turn: number;
  readonly cells: readonly Cell[];
  /** How many of `cells` hold a ship. */
  readonly struck: number;
  /** What was said of those. A ship that has this turn as its `sinkingTurn` takes one of them as its last shot. */
  readonly tallies: readonly Tally[];
}

/**
 * A position as the engines see it. A layout fits if it is the `located` ships plus `remaining[kind]` allowed
 * placements of each kind, none in another's cells or halo, which cover every `mustCover` cell and meet the `totals`.
 */
export interface Constraints {
  readonly geometry: Geometry;
  /** Sunk ships whose cells are certain. The other fields speak only of the rest of the fleet. */
  readonly located: readonly Placement[];
  readonly remaining: readonly number[];
  readonly allowed: readonly Placement[];
  readonly mustCover: readonly Cell[];
  readonly totals: readonly Totals[];
  /** How many ships are not sunk. Null if sinkings are not told, or a grid leaves open how many are. */
  readonly afloat: number | null;
  /** The position's turns, with a salvo that was answered shot by shot as single shots. */
  readonly steps: readonly Turn[];
  /** For each cell, the index of the step that shot it, `IN_GRID` or `UNSHOT`. */
  readonly shotIn: Int32Array;
  /** True if the answers plainly contradict each other. False does not promise that a layout fits. */
  readonly contradictory: boolean;
}

const IN_GRID = -1;
export const UNSHOT = 2 ** 30;

/** The step in which a ship at this placement went down, `IN_GRID`, or `UNSHOT` if it is still afloat. */
export function sinkingTurn(shotIn: Int32Array, { cells }: Placement): number {
  let last = IN_GRID;
  for (const cell of cells) last = Math.max(last, shotIn[cell]!);
  return last;
}

export function constraintsOf(position: Position): Constraints {
  const constraints = locateSunkShips(readAnswers(position));
  return {
    ...constraints,
    afloat: countAfloat(position, constraints),
    contradictory: constraints.contradictory || miscountOf(position) !== null,
  };
}

/** The constraints before any ship is located or counted. */
export function readAnswers(position: Position): Constraints {
  const geometry = geometryOf(position.rules);
  const shotIn = new Int32Array(geometry.cellCount).fill(UNSHOT);
  const struck = new Uint8Array(geometry.cellCount);
  const water = new Uint8Array(geometry.cellCount);
  position.grid?.forEach((mark, cell) => {
    if (mark !== "unknown") shotIn[cell] = IN_GRID;
    if (showsShip(mark)) struck[cell] = 1;
  });
  const totals: Totals[] = [];
  const steps = stepsOf(position.turns);
  const said = steps.map(talliesOf);
  steps.forEach(({ cells, miss }, turn) => {
    for (const cell of cells) {
      shotIn[cell] = turn;
      if (miss === 0) struck[cell] = 1;
      if (miss === cells.length) water[cell] = 1;
    }
    const tallies = said[turn]!;
    const allAlike = tallies[0]?.count === cells.length && tallies[0].outcome === "hit";
    const saidByCells = cells.length === 1 || miss === cells.length || allAlike;
    if (!saidByCells) totals.push({ turn, cells, struck: cells.length - miss, tallies });
  });
  const mustCover: Cell[] = [];
  for (let cell = 0; cell < struck.length; cell++) if (struck[cell]) mustCover.push(cell);
  const allowed = geometry.placements.filter(
    (ship) =>
      !anyMarked(ship.cells, water) && !anyMarked(ship.halo, struck) && fitsAnswers(position, said, shotIn, ship),
  );
  const remaining = geometry.kinds.map(({ count }) => count);
  return {
    geometry,
    located: [],
    remaining,
    allowed,
    mustCover,
    totals,
    afloat: null,
    steps,
    shotIn,
    contradictory: false,
  };
}

function anyMarked(cells: readonly Cell[], marks: Uint8Array): boolean {
  for (let index = 0; index < cells.length; index++) if (marks[cells[index]!] !== 0) return true;
  return false;
}

function countAfloat(
  { rules, grid, turns }: Position,
  { located, allowed, mustCover, shotIn }: Constraints,
): number | null {
  if (!tellsSunk(rules) || mustCover.some((cell) => grid?.[cell] === "sunk")) return null;
  if (grid?.includes("struck") && allowed.some((ship) => sinkingTurn(shotIn, ship) === IN_GRID)) return null;
  const sunkInGrid = located.filter((ship) => sinkingTurn(shotIn, ship) === IN_GRID).length;
  return turns.reduce((left, { sunk }) => left - sunk, rules.fleet.length - sunkInGrid);
}

function fitsAnswers({ rules, grid }: Position, said: Tally[][], shotIn: Int32Array, ship: Placement): boolean {
  for (const cell of ship.cells) {
    const turn = shotIn[cell]!;
    if (turn === UNSHOT) continue;
    if (turn === IN_GRID) {
      const { outcome } = announceShot(rules, ship.cells.length, sinkingTurn(shotIn, ship) === IN_GRID);
      if (grid![cell] !== outcome && grid![cell] !== "struck") return false;
    } else if (!talliesWithout(rules, said[turn]!, damageIn(turn, shotIn, ship))) return false;
  }
  return true;
}

function damageIn(turn: number, shotIn: Int32Array, ship: Placement): Damage {
  let shots = 0;
  for (const cell of ship.cells) if (shotIn[cell] === turn) shots++;
  return { size: ship.cells.length, shots, sinks: sinkingTurn(shotIn, ship) === turn };
}

/** Takes out of the problem every sunk ship that is the only way to cover some cell. */
function locateSunkShips(start: Constraints): Constraints {
  const { geometry, shotIn } = start;
  const located: Placement[] = [];
  const remaining = [...start.remaining];
  const taken = new Uint8Array(geometry.cellCount);
  let { allowed, mustCover, totals } = start;
  for (;;) {
    const ways = new Int32Array(geometry.cellCount);
    for (const { cells } of allowed) for (const cell of cells) ways[cell]!++;
    const oneWay = new Uint8Array(geometry.cellCount);
    for (const cell of mustCover) if (ways[cell] === 1) oneWay[cell] = 1;
    const sure = allowed.filter((ship) => anyMarked(ship.cells, oneWay) && sinkingTurn(shotIn, ship) !== UNSHOT);
    const contradictory = mustCover.some((cell) => ways[cell] === 0) || !totals.every(isPossible);
    if (contradictory || sure.length === 0) {
      return { ...start, located, remaining, allowed, mustCover, totals, contradictory };
    }
    for (const ship of sure) {
      // A ship that clashes stays out, so the next round finds its cell uncovered.
      if (remaining[ship.kind] === 0 || anyMarked(ship.cells, taken)) continue;
      located.push(ship);
      remaining[ship.kind]!--;
      for (const cell of [...ship.cells, ...ship.halo]) taken[cell] = 1;
      mustCover = mustCover.filter((cell) => !ship.cells.includes(cell));
      totals = totals.map((salvo) => without(salvo, ship, start));
    }
    allowed = allowed.filter(({ kind, cells }) => remaining[kind]! > 0 && !anyMarked(cells, taken));
  }
}

/** A ship that the tallies have no room for leaves them as they are, so that they no longer add up. */
function without({ turn, cells, struck, tallies }: Totals, ship: Placement, { geometry, shotIn }: Constraints): Totals {
  const damage = damageIn(turn, shotIn, ship);
  return {
    turn,
    cells: cells.filter((cell) => !ship.cells.includes(cell)),
    struck: struck - damage.shots,
    tallies: talliesWithout(geometry.rules, tallies, damage) ?? tallies,
  };
}

function isPossible({ cells, struck, tallies }: Totals): boolean {
  return struck <= cells.length && sumOf(tallies.map(({ count }) => count)) === struck;
}
