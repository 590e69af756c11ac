import { type BudgetOptions, DEFAULT_BUDGET, Meter } from "../../core/budget.js";
import { KletkaError } from "../../core/errors.js";
import type { Random } from "../../core/random.js";
import { checkGame, type Game } from "../game.js";
import { momentAfter } from "../moment.js";
import { legalMoves, type Move } from "../position.js";
import type { Side } from "../rules.js";
import { AlphaBeta, isForced, MOST_PLIES, WON } from "./alpha-beta.js";

/** The move that a search with no table liked best. */
export interface SearchedMove {
  readonly move: Move;
  /** Whose move it is. */
  readonly side: Side;
  /** Who wins after it against any defence, and within how many plies of the position. Null if the search proved nothing. */
  readonly proved: { readonly winner: Side; readonly plies: number } | null;
  /** The White moves that it looked ahead along its main lines. */
  readonly depth: number;
}

export interface SearchOptions extends BudgetOptions {
  /** Breaks ties. Without it the first of equal moves is taken. */
  readonly random?: Random;
}

/** About a fifth of a second on a server's core, which leaves room for a slow phone. */
const MOVE_BUDGET = { ...DEFAULT_BUDGET, work: 5e7 };

/** Searches ever deeper until the work is spent or the result is proved. It needs no table, so any board will do. */
export function searchMove(game: Game, options: SearchOptions = {}): SearchedMove {
  checkGame(game);
  const meter = new Meter(options, MOVE_BUDGET);
  if (game.outcome) throw new KletkaError("game-over");
  const { rules, position } = game;
  const isWhite = position.toMove === "white";
  const sign = isWhite ? 1 : -1;
  const search = new AlphaBeta(game, meter);
  const legal = legalMoves(rules, position);
  const choices = (options.random?.shuffled(legal) ?? legal).map((move) => ({
    move,
    ends: momentAfter(rules, game, move).outcome?.winner,
    merit: -WON,
  }));

  /** From the mover's side. It is exact only if it is above `floor`. */
  function meritOf({ move, ends }: (typeof choices)[number], depth: number, floor: number): number {
    if (ends) return ends === position.toMove ? WON - 1 : 1 - WON;
    const within = (ceiling: number): number =>
      isWhite
        ? search.scoreMove(move, true, depth, floor, ceiling)
        : -search.scoreMove(move, false, depth, -ceiling, -floor);
    const probe = floor === -WON ? WON : within(floor + 1);
    return probe > floor ? within(WON) : probe;
  }

  let best = { ...choices[0]!, depth: 0 };
  for (let depth = 1; 2 * depth < MOST_PLIES && !meter.reached(search.limit); depth++) {
    let floor = -WON;
    for (const choice of choices) {
      const merit = meritOf(choice, depth, floor);
      if (search.isSpent) break;
      choice.merit = merit;
      // The last round's best is searched first, so whatever beats it is better even if this round is cut short.
      if (merit > floor) [floor, best] = [merit, { ...choice, depth }];
    }
    if (search.isSpent) break;
    if (isForced(best.merit)) {
      const winner = sign * best.merit > 0 ? "white" : "black";
      return { move: best.move, side: position.toMove, proved: { winner, plies: WON - Math.abs(best.merit) }, depth };
    }
    if (choices.length === 1) break;
    choices.sort((a, b) => b.merit - a.merit);
    search.limit = meter.work;
  }
  return { move: best.move, side: position.toMove, proved: null, depth: best.depth };
}
