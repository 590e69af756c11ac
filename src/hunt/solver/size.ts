import { KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { alwaysAdvances, boardOf } from "../board.js";
import { onlySteps, perRules, type Rules } from "../rules.js";
import { layerSizes, solvingBytes } from "./layers.js";
import { MOST_SYMMETRIES } from "./symmetries.js";
import { choose } from "./white-sets.js";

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

export function isSolvable(rules: Rules): boolean {
  return refusalOf(rules, Number.POSITIVE_INFINITY) === null;
}

/** Whether solving is over before anybody would notice. */
export const isQuickToSolve = (rules: Rules): boolean => countPositions(rules) <= QUICKLY_SOLVED;

/** A game with jumps or drops is limited by memory, so the more symmetry it has, the more positions fit. */
const mostPositions = perRules((rules): number => {
  const count = Number(countPositions(rules));
  if (onlySteps(rules) || count > MOST_SYMMETRIES ** 2 * LIMITS.huntPositions) return LIMITS.huntPositions;
  const fitting = (LIMITS.huntTableMegabytes * 2 ** 20 * Math.max(count, 1)) / solvingBytes(rules);
  return fitting >= count ? count : Math.floor(fitting / 1e6) * 1e6;
});

/** Whether a game is played from its table without asking. A large one with jumps or drops is searched instead. */
export const isSolvedUnasked = (rules: Rules): boolean =>
  onlySteps(rules) ? isSolvable(rules) : isQuickToSolve(rules);

export function refusalOf(rules: Rules, maxPositions: number): KletkaError | null {
  const { names, pieces } = boardOf(rules);
  const limit = Math.min(maxPositions, mostPositions(rules));
  const count = countPositions(rules);
  if (count > limit) {
    const digits = String(count);
    const roughly = `${digits[0]}.${digits.slice(1, 3)}×10^${digits.length - 1}`;
    if (count >= LONGEST_SHOWN_COUNT) return new KletkaError("far-too-many-positions", { roughly, limit });
    const advances = String(onlySteps(rules) && alwaysAdvances(boardOf(rules)));
    return new KletkaError("too-many-positions", { count: Number(count), limit, advances });
  }
  if (!onlySteps(rules)) return null;
  // A row has a cell for the taken points too, which matters only when White fills most of the board.
  const cells = Number(choose(names.length, pieces)) * names.length;
  if (cells > LIMITS.huntPositions) return new KletkaError("board-too-crowded", { cells, limit: LIMITS.huntPositions });
  return null;
}
