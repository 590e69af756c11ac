import { type Budget, Meter } from "../../../core/budget.js";
import { type ErrorParams, KletkaError } from "../../../core/errors.js";
import { type Cell, cellName, cellNames } from "../../cells.js";
import { type Constraints, constraintsOf, readAnswers, sinkingTurn, UNSHOT } from "../../constraints.js";
import { miscountOf } from "../../miscount.js";
import { emptyPosition, type Position, withMarks } from "../../position.js";
import { blockedCells, fleetCells, haloOf } from "../../rules.js";
import { decideFit, type Verdict } from "./fits.js";
import { lacksRoom } from "./room.js";
import { stuckHits } from "./stuck-hits.js";

/** The error for a position that is proved to fit no layout. It finds where the answers first went wrong, and why. */
export function noLayoutError(position: Position, { work, memory }: Budget): KletkaError {
  const { rules, grid, turns } = position;
  const meter = new Meter({ budget: { work, memory } });
  // Stage -1 is the bare rules, stage 0 adds the grid, and stage n adds the turns up to the nth.
  const stageAt = (stage: number): Position =>
    stage < 0 ? emptyPosition(rules) : { ...position, turns: turns.slice(0, stage) };
  let bad = turns.length;
  let before = grid ? -2 : -1;
  let verdictBefore: Verdict = "yes";
  while (bad - before > 1) {
    const middle = (before + bad) >> 1;
    const verdict = decideFit(constraintsOf(stageAt(middle)), meter, meter.limitAt(0.5));
    if (verdict === "no") bad = middle;
    else [before, verdictBefore] = [middle, verdict];
  }
  if (bad < (grid ? 0 : 1)) return fleetError(position);
  const reason = reasonFor(stageAt(bad), stageAt(bad - 1));
  if (bad === 0) return new KletkaError("no-layout", { cause: "grid", ...reason, ...finishedShips(stageAt(0), meter) });
  const cause = verdictBefore === "yes" ? "turn" : "turns";
  return new KletkaError("no-layout", { cause, turn: bad, cells: cellNames(rules, turns[bad - 1]!.cells), ...reason });
}

/** The error for a position whose fleet is proved not to fit even on the empty board. */
export function fleetError({ rules }: Position): KletkaError {
  const constraints = constraintsOf(emptyPosition(rules));
  const [needed, count] = [fleetCells(rules), rules.width * rules.height - blockedCells(rules).size];
  const reason =
    needed > count
      ? { reason: "area", needed, count }
      : (strandedShip(constraints) ?? { reason: lacksRoom(constraints) ? "gaps" : "other" });
  return new KletkaError("no-layout", { cause: "fleet", ...reason });
}

/** Under weights, nothing may be left although some layout fits the answers. */
export function weightlessError(position: Position, { work, memory }: Budget): KletkaError {
  const meter = new Meter({ budget: { work, memory } });
  const proved = decideFit(constraintsOf(position), meter, work) === "no";
  return proved ? noLayoutError(position, meter) : new KletkaError("no-weighted-layout");
}

/** The commonest slip in a grid: ships that went down are still marked `x`. */
function finishedShips(position: Position, meter: Meter): ErrorParams | null {
  const stuck = stuckHits(position);
  if (stuck.length === 0) return null;
  const mended = decideFit(constraintsOf(withMarks(position, stuck, "sunk")), meter, meter.limitAt(0.5)) === "yes";
  return mended
    ? { reason: "finished", cell: cellName(position.rules, stuck[0]!), cells: cellNames(position.rules, stuck) }
    : null;
}

/** A reason that a person can check by eye, where there is one. `earlier` is the position before it went wrong. */
function reasonFor(position: Position, earlier: Position): ErrorParams {
  const constraints = constraintsOf(position);
  const { allowed, mustCover, shotIn } = constraints;
  const covered = new Set(allowed.flatMap(({ cells }) => cells));
  const bare = mustCover.filter((cell) => !covered.has(cell)).sort((a, b) => shotIn[b]! - shotIn[a]!);
  const uncovered = bare.length > 0 ? { reason: "cell", cell: cellName(position.rules, bare[0]!) } : null;
  return (
    touchingHits(constraints, earlier, bare) ??
    extraShip(position, constraints, bare) ??
    miscountOf(position) ??
    uncovered ??
    strandedShip(constraints) ?? { reason: "other" }
  );
}

/** A hit beside another that cannot be on the same ship: no ship has that shape, or that one was sunk already. */
function touchingHits({ geometry, mustCover }: Constraints, earlier: Position, bare: Cell[]): ErrorParams | null {
  const { rules, placements } = geometry;
  const struck = new Set(mustCover);
  const sunk = new Set(constraintsOf(earlier).located.flatMap(({ cells }) => cells));
  for (const cell of bare.filter((cell) => !sunk.has(cell))) {
    const neighbours = haloOf(rules, [cell]).filter((other) => struck.has(other));
    const ships = neighbours.length > 0 ? placements.filter(({ cells }) => cells.includes(cell)) : [];
    const other = neighbours.find((other) => sunk.has(other) || !ships.some(({ cells }) => cells.includes(other)));
    if (other !== undefined) return { reason: "touch", cell: cellName(rules, cell), otherCell: cellName(rules, other) };
  }
  return null;
}

/** A sunk ship that only one kind could be, when all of that kind are sunk elsewhere. */
function extraShip(position: Position, { geometry, remaining, shotIn }: Constraints, bare: Cell[]): ErrorParams | null {
  const { allowed } = readAnswers(position);
  for (const cell of bare) {
    const [ship, another] = allowed.filter(({ cells }) => cells.includes(cell));
    if (!ship || another || sinkingTurn(shotIn, ship) === UNSHOT || remaining[ship.kind]! > 0) continue;
    const { size, count } = geometry.kinds[ship.kind]!;
    return { reason: "extra", size, count };
  }
  return null;
}

function strandedShip({ geometry, allowed, remaining }: Constraints): ErrorParams | null {
  const placed = new Set(allowed.map(({ kind }) => kind));
  const stranded = geometry.kinds.find((_, kind) => remaining[kind]! > 0 && !placed.has(kind));
  return stranded ? { reason: "ship", size: stranded.size } : null;
}
