import { type Game, judge, type Standing, standingAfter } from "../game.js";
import { formatPosition, parsePosition } from "../notation/position.js";
import { legalMoves } from "../position.js";
import { NEVER } from "../solver/distances.js";
import type { Solution } from "../solver/solution.js";

/** The positions that one decision may search. Past it, the table's own distance is trusted. */
const BUDGET = 20_000;
/** How many moves longer than the table's a detour round a repetition or a stall may be. */
const LONGEST_DETOUR = 12;

/**
 * White's race against the limits of one played game. The table ignores the game's history, so it only gives a lower
 * bound: the fastest win may pass through a position that has occurred too often, or run into a limit.
 */
export class Race {
  readonly #solution: Solution;
  readonly #occurrences = new Map<string, number>();
  /** The least distance of a position whose next occurrence would end the game. Nothing nearer is in the way. */
  readonly #nearestRepeat: number;
  readonly #known = new Map<string, boolean>();

  constructor(solution: Solution, { rules, positions }: Game) {
    this.#solution = solution;
    for (const key of positions.map(formatPosition)) this.#occurrences.set(key, (this.#occurrences.get(key) ?? 0) + 1);
    let nearest = NEVER;
    for (const [key, count] of this.#occurrences) {
      if (count + 1 === rules.repetition)
        nearest = Math.min(nearest, solution.value(parsePosition(rules, key)).plies ?? NEVER);
    }
    this.#nearestRepeat = nearest;
  }

  /** How often this position would have occurred, were the game to come to it now. */
  occurrences({ position }: Standing): number {
    return (this.#occurrences.get(formatPosition(position)) ?? 0) + 1;
  }

  /** The plies in which White can force the trap from a standing that the game comes to next, or NEVER. */
  pliesFrom(standing: Standing): number {
    const least = this.#solution.value(standing.position).plies;
    if (least === null) return NEVER;
    for (let plies = least; plies <= least + 2 * LONGEST_DETOUR; plies += 2) {
      if (this.#trapsWithin(standing, plies)) return plies;
    }
    return NEVER;
  }

  #trapsWithin(standing: Standing, plies: number): boolean {
    const { rules } = this.#solution;
    const { position, stall, blackMoves } = standing;
    const least = this.#solution.value(position).plies ?? NEVER;
    if (least > plies || blackMoves + Math.floor(least / 2) >= (rules.moveLimit ?? NEVER)) return false;
    const outcome = judge(rules, standing, this.occurrences(standing));
    if (outcome) return outcome.winner === "white";
    const isClear = least <= this.#nearestRepeat && stall + Math.ceil(least / 2) <= (rules.stallLimit ?? NEVER);
    if (isClear) return true;

    const key = [formatPosition(position), plies, rules.stallLimit && stall, rules.moveLimit && blackMoves].join();
    if (!this.#known.has(key)) {
      if (this.#known.size >= BUDGET) return true;
      const moves = legalMoves(rules, position);
      const traps = (move: (typeof moves)[number]): boolean =>
        this.#trapsWithin(standingAfter(rules, standing, move), plies - 1);
      this.#known.set(key, position.toMove === "white" ? moves.some(traps) : moves.every(traps));
    }
    return this.#known.get(key)!;
  }
}
