import type { OnProgress } from "../../core/progress.js";
import { isMoment, type Moment, momentAfter, momentAt } from "../moment.js";
import { checkPosition, legalMoves, type Move, type Position } from "../position.js";
import { type Rules, SIDES, type Side } from "../rules.js";
import { NEVER } from "./distances.js";
import type { Table } from "./table.js";
import { hasLimits, type Value, valueIn, verdicts } from "./verdict.js";

/** A move, with the value of the position after it. */
export interface MoveValue extends Value {
  readonly move: Move;
}

/** A solved board. Where it is given a game, it heeds the moves so far. A position stands for a game that starts there. */
export interface Solution {
  readonly rules: Rules;
  value(at: Position | Moment): Value;
  /** Every legal move, the best for the mover first. */
  moves(at: Position | Moment): MoveValue[];
  /** How many positions White wins in 0, 1, 2… plies. The last entry is the longest win. */
  winsByDistance(onProgress?: OnProgress): number[];
  /** The positions that White wins in exactly this many plies. White is to move if it is odd. */
  positionsAt(plies: number): Iterable<Position>;
  /** The unfinished positions in which whoever moves loses, each given with White to move. */
  zugzwangs(onProgress?: OnProgress): Iterable<Position>;
}

export function createSolution(rules: Rules, table: Table, positions: bigint): Solution {
  const verdictAt = verdicts(rules, table, positions);
  const isLimited = hasLimits(rules);

  function value(at: Position | Moment): Value {
    if (isLimited || isMoment(at)) return verdictAt(momentAt(rules, at));
    checkPosition(rules, at);
    return valueIn(table.plies(at));
  }

  /** A limit only takes wins away, or makes them longer, so the table's wins are all that need a look. */
  function* wins(toMove: Side, most: number, onProgress?: OnProgress): Generator<[Position, number]> {
    for (const position of table.positions(toMove, (plies) => plies <= most && plies !== NEVER, onProgress)) {
      const { plies } = value(position);
      if (plies !== null) yield [position, plies];
    }
  }

  return {
    rules,
    value,
    moves(at) {
      const moment = momentAt(rules, at);
      const sign = moment.position.toMove === "white" ? 1 : -1;
      return legalMoves(rules, moment.position)
        .map((move) => ({ move, ...verdictAt(momentAfter(rules, moment, move)) }))
        .sort((a, b) => (a.plies === b.plies ? 0 : sign * ((a.plies ?? NEVER) - (b.plies ?? NEVER))));
    },
    winsByDistance(onProgress) {
      if (!isLimited) return table.winsByDistance(onProgress);
      const counts: number[] = [];
      for (const side of SIDES)
        for (const [, plies] of wins(side, NEVER, onProgress)) counts[plies] = (counts[plies] ?? 0) + 1;
      return Array.from(counts, (count) => count ?? 0);
    },
    *positionsAt(wanted) {
      const toMove = wanted % 2 === 1 ? "white" : "black";
      if (!isLimited) yield* table.positions(toMove, (plies) => plies === wanted);
      else for (const [position, plies] of wins(toMove, wanted)) if (plies === wanted) yield position;
    },
    *zugzwangs(onProgress) {
      if (!isLimited) return yield* table.zugzwangs(onProgress);
      for (const [lost, plies] of wins("black", NEVER, onProgress)) {
        const position: Position = { ...lost, toMove: "white" };
        if (plies > 0 && value(position).plies === null && legalMoves(rules, position).length > 0) yield position;
      }
    },
  };
}
