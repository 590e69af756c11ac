import * as z from "zod/mini";
import { checkArgument, checkCallback, checkFields } from "../../core/arguments.js";
import { KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import type { OnProgress } from "../../core/progress.js";
import { boardOf } from "../board.js";
import { onlySteps, perRules, type Rules } from "../rules.js";
import { sealed, soundWidth, tableName } from "./kept-table.js";
import { layeredTable } from "./layered-table.js";
import { layerSizes, layersIn, solvingBytes } from "./layers.js";
import { retrograde } from "./retrograde.js";
import { createSolution, type Solution } from "./solution.js";
import { solveLayers } from "./solve-layers.js";
import { stepTable } from "./step-table.js";
import { canSweep, sweep } from "./sweep.js";
import { MOST_SYMMETRIES } from "./symmetries.js";
import { choose, WhiteSets } from "./white-sets.js";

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

const QUICKLY_SOLVED = 5_000_000;
const LONGEST_SHOWN_COUNT = 10n ** 15n;

/** Every way to place Black and enough white pieces, with either side to move. It is quick, whatever the board. */
export const countPositions: (rules: Rules) => bigint = perRules((rules) => {
  const points = boardOf(rules).names.length;
  const layers = new Map<number, number>();
  for (const { pieces } of layerSizes(rules)) layers.set(pieces, (layers.get(pieces) ?? 0) + 1);
  return [...layers].reduce(
    (sum, [pieces, count]) => sum + 2n * choose(points, pieces) * BigInt(count * (points - pieces)),
    0n,
  );
});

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

export function isSolvable(rules: Rules): boolean {
  return refusalOf(rules, Number.POSITIVE_INFINITY) === null;
}

/** Whether solving is over before anybody would notice. */
export const isQuickToSolve = (rules: Rules): boolean => countPositions(rules) <= QUICKLY_SOLVED;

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

/** A game with jumps or drops is limited by memory, so the more symmetry it has, the more positions fit. */
const mostPositions = perRules((rules): number => {
  const count = Number(countPositions(rules));
  if (onlySteps(rules) || count > MOST_SYMMETRIES ** 2 * LIMITS.huntPositions) return LIMITS.huntPositions;
  const fitting = (LIMITS.huntTableMegabytes * 2 ** 20 * Math.max(count, 1)) / solvingBytes(rules);
  return fitting >= count ? count : Math.floor(fitting / 1e6) * 1e6;
});

function refusalOf(rules: Rules, maxPositions: number): KletkaError | null {
  const { names, pieces } = boardOf(rules);
  const limit = Math.min(maxPositions, mostPositions(rules));
  const count = countPositions(rules);
  if (count > limit) {
    const digits = String(count);
    const roughly = `${digits[0]}.${digits.slice(1, 3)}×10^${digits.length - 1}`;
    if (count >= LONGEST_SHOWN_COUNT) return new KletkaError("far-too-many-positions", { roughly, limit });
    return new KletkaError("too-many-positions", { count: Number(count), limit });
  }
  if (!onlySteps(rules)) return null;
  // A row has a cell for the taken points too, which matters only when White fills most of the board.
  const cells = Number(choose(names.length, pieces)) * names.length;
  if (cells > LIMITS.huntPositions) return new KletkaError("board-too-crowded", { cells, limit: LIMITS.huntPositions });
  return null;
}
