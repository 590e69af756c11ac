import { type ErrorParams, KletkaError } from "../../core/errors.js";
import { cellName, cellNames } from "../cells.js";
import { constraintsOf, sinkingTurn, UNSHOT } from "../constraints.js";
import { emptyPosition, type Position } from "../position.js";
import { fleetCells, kindsOf } from "../rules.js";
import { decideFit, type Verdict } from "./fits.js";
import { Meter } from "./meter.js";
import type { Budget } from "./types.js";

/** The error for a position that is proved to fit no layout. It finds where the answers first went wrong, and why. */
export function noLayoutError(position: Position, { work, memory }: Budget): KletkaError {
  const { rules, grid, turns } = position;
  const meter = new Meter({ work, memory });
  // Stage 0 is the bare rules, stage 1 adds the grid, and each later stage adds a turn.
  const stageAt = (stage: number): Position =>
    stage === 0 ? emptyPosition(rules) : { ...position, turns: turns.slice(0, stage - 1) };
  let bad = turns.length + 1;
  let [before, verdictBefore]: [number, Verdict] = [-1, "yes"];
  while (bad - before > 1) {
    const middle = (before + bad) >> 1;
    const verdict = decideFit(constraintsOf(stageAt(middle)), meter, meter.limitAt(0.5));
    if (verdict === "no") bad = middle;
    else [before, verdictBefore] = [middle, verdict];
  }
  if (bad === 0 || (bad === 1 && !grid)) return fleetError(position);
  const reason = reasonFor(stageAt(bad));
  if (bad === 1) return new KletkaError("no-layout", { cause: "grid", ...reason });
  const cause = verdictBefore === "yes" ? "turn" : "turns";
  return new KletkaError("no-layout", {
    cause,
    turn: bad - 1,
    cells: cellNames(rules, turns[bad - 2]!.cells),
    ...reason,
  });
}

export function fleetError({ rules }: Position): KletkaError {
  const { geometry } = constraintsOf(emptyPosition(rules));
  const homeless = geometry.kinds.find((_, kind) => !geometry.placements.some((ship) => ship.kind === kind));
  const reason: ErrorParams =
    homeless && geometry.placements.length > 0 ? { reason: "ship", size: homeless.size } : { reason: "other" };
  return new KletkaError("no-layout", { cause: "fleet", ...reason });
}

/** A reason that a person can check by eye, where there is one. */
function reasonFor(position: Position): ErrorParams {
  const { rules, grid = [], turns } = position;
  const { allowed, located, remaining, mustCover, shotIn } = constraintsOf(position);
  const kinds = kindsOf(rules);
  const struck = turns.reduce((sum, { hit, sunk }) => sum + hit + sunk, 0);
  if (struck + grid.filter((mark) => mark === "hit" || mark === "sunk").length > fleetCells(rules)) {
    return { reason: "hits", count: fleetCells(rules) };
  }
  const covered = new Set(allowed.flatMap(({ cells }) => cells));
  const bare = mustCover.filter((cell) => !covered.has(cell)).sort((a, b) => shotIn[b]! - shotIn[a]!)[0];
  if (bare !== undefined) return { reason: "cell", cell: cellName(rules, bare) };
  const afloat = (kind: number): boolean => allowed.some((ship) => ship.kind === kind);
  const stranded = kinds.find((_, kind) => remaining[kind]! > 0 && !afloat(kind));
  if (stranded && located.every((ship) => sinkingTurn(shotIn, ship) !== UNSHOT))
    return { reason: "ship", size: stranded.size };
  return { reason: "other" };
}
