import * as z from "zod/mini";
import { checkArgument, checkCallback, checkFields } from "../../core/arguments.js";
import { LIMITS } from "../../core/limits.js";
import type { OnProgress } from "../../core/progress.js";
import { boardOf } from "../board.js";
import { onlySteps, type Rules } from "../rules.js";
import { sealed, soundWidth, tableName } from "./kept-table.js";
import { layeredTable } from "./layered-table.js";
import { layersIn } from "./layers.js";
import { retrograde } from "./retrograde.js";
import { countPositions, isQuickToSolve, isSolvable, refusalOf } from "./size.js";
import { createSolution, type Solution } from "./solution.js";
import { solveLayers } from "./solve-layers.js";
import { stepTable } from "./step-table.js";
import { canSweep, sweep } from "./sweep.js";
import { WhiteSets } from "./white-sets.js";

/** Somewhere to keep tables between runs. Whatever `read` gives is checked, and a bad table is solved again. */
export interface TableCache {
  read(name: string): Uint8Array | undefined;
  write(name: string, bytes: Uint8Array): void;
}

export interface SolveOptions {
  /** Refuse a board with more positions than this. It can lower the general limit, but not raise it. */
  readonly maxPositions?: number;
  readonly onProgress?: OnProgress;
  /** It is used for large games with jumps or drops, which take seconds. */
  readonly cache?: TableCache;
}

/** Finds the winner and the distance of every position. A board past the limit is refused before any work. */
export function solve(rules: Rules, options: SolveOptions = {}): Solution {
  checkFields("options", options);
  const { maxPositions = Number.POSITIVE_INFINITY, onProgress, cache } = options;
  checkArgument("options.maxPositions", z.number(), Math.min(maxPositions, LIMITS.huntPositions));
  checkCallback("options.onProgress", onProgress);
  if (cache !== undefined) checkFields("options.cache", cache, "read", "write");
  const refusal = refusalOf(rules, maxPositions);
  if (refusal) throw refusal;
  if (!onlySteps(rules)) return (cache && keptSolution(rules, cache)) ?? solveInLayers(rules, onProgress, cache);
  const board = boardOf(rules);
  const sets = new WhiteSets(board.names.length, board.pieces);
  const distances = (canSweep(board) ? sweep : retrograde)(board, sets, onProgress);
  return createSolution(rules, stepTable(rules, sets, distances), countPositions(rules));
}

/** The name under which `solve` keeps this board's table, or null if it keeps none. */
export const keptName = (rules: Rules): string | null =>
  onlySteps(rules) || isQuickToSolve(rules) || !isSolvable(rules) ? null : tableName(rules);

/** The solution, if the cache has a sound table for it. */
export function keptSolution(rules: Rules, cache: TableCache): Solution | null {
  const name = keptName(rules);
  const bytes = name === null ? undefined : cache.read(name);
  const width = bytes && soundWidth(rules, bytes);
  return width ? solutionIn(rules, bytes, width) : null;
}

function solveInLayers(rules: Rules, onProgress?: OnProgress, cache?: TableCache): Solution {
  const narrow = solveLayers(rules, 1, onProgress);
  const bytes = narrow ?? solveLayers(rules, 2, onProgress)!;
  const name = keptName(rules);
  if (name !== null) cache?.write(name, sealed(rules, bytes));
  return solutionIn(rules, bytes, narrow ? 1 : 2);
}

const solutionIn = (rules: Rules, bytes: Uint8Array, width: number): Solution =>
  createSolution(rules, layeredTable(rules, layersIn(rules, bytes, width)), countPositions(rules));
