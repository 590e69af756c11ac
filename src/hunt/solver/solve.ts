import * as z from "zod/mini";
import { checkArgument, checkCallback, checkFields } from "../../core/arguments.js";
import { KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import type { OnProgress } from "../../core/progress.js";
import { boardOf } from "../board.js";
import type { Rules } from "../rules.js";
import { retrograde } from "./retrograde.js";
import { createSolution, type Solution } from "./solution.js";
import { stepTable } from "./step-table.js";
import { canSweep, sweep } from "./sweep.js";
import { choose, WhiteSets } from "./white-sets.js";

export interface SolveOptions {
  /** Refuse a board with more positions than this. It can lower the general limit, but not raise it. */
  readonly maxPositions?: number;
  readonly onProgress?: OnProgress;
}

const LONGEST_SHOWN_COUNT = 10n ** 15n;

/** Every way to place the pieces, with either side to move. It is quick, whatever the board. */
export function countPositions(rules: Rules): bigint {
  const { names, pieces } = boardOf(rules);
  return 2n * choose(names.length, pieces) * BigInt(names.length - pieces);
}

/** Finds the winner and the distance of every position. A board past the limit is refused before any work. */
export function solve(rules: Rules, options: SolveOptions = {}): Solution {
  checkFields("options", options);
  const { maxPositions = LIMITS.huntPositions, onProgress } = options;
  checkArgument("options.maxPositions", z.number(), Math.min(maxPositions, LIMITS.huntPositions));
  checkCallback("options.onProgress", onProgress);
  const refusal = refusalOf(rules, maxPositions);
  if (refusal) throw refusal;
  const board = boardOf(rules);
  const sets = new WhiteSets(board.names.length, board.pieces);
  const distances = (canSweep(board) ? sweep : retrograde)(board, sets, onProgress);
  return createSolution(rules, stepTable(rules, sets, distances), countPositions(rules));
}

export function isSolvable(rules: Rules): boolean {
  return refusalOf(rules, LIMITS.huntPositions) === null;
}

function refusalOf(rules: Rules, maxPositions: number): KletkaError | null {
  const { names, pieces } = boardOf(rules);
  const limit = Math.min(maxPositions, LIMITS.huntPositions);
  const count = countPositions(rules);
  if (count > limit) {
    const digits = String(count);
    const roughly = `${digits[0]}.${digits.slice(1, 3)}×10^${digits.length - 1}`;
    if (count >= LONGEST_SHOWN_COUNT) return new KletkaError("far-too-many-positions", { roughly, limit });
    return new KletkaError("too-many-positions", { count: Number(count), limit });
  }
  // A row has a cell for the taken points too, which matters only when White fills most of the board.
  const cells = Number(choose(names.length, pieces)) * names.length;
  if (cells > LIMITS.huntPositions) return new KletkaError("board-too-crowded", { cells, limit: LIMITS.huntPositions });
  return null;
}
