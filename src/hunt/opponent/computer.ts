// The computer's whole policy. The terminal and the page both call these, so a saved game goes on alike in either.
import { checkFields, checkSeed } from "../../core/arguments.js";
import { createRandom } from "../../core/random.js";
import type { Game } from "../game.js";
import type { Move } from "../position.js";
import { isSolvedUnasked } from "../solver/size.js";
import type { Solution } from "../solver/solution.js";
import type { Level } from "./levels.js";
import { chooseMove } from "./opponent.js";
import { searchMove } from "./search.js";

/** The computer in one game. */
export interface Computer {
  readonly level: Level;
  /** The game's seed. */
  readonly seed: number;
}

/** The computer's move for the side to move. `solution` is as for `chooseMove`. */
export function computerMove(game: Game, computer: Computer, solution?: Solution): Move {
  checkFields("game", game, "moves");
  checkFields("computer", computer, "level", "seed");
  checkSeed(computer.seed);
  return chooseMove(game, computer.level, createRandom(computer.seed, "hunt", game.moves.length), solution);
}

/** The move to suggest to a person: the perfect player's, or the master's where there is no `solution` and one would take long. */
export function hintFor(game: Game, solution?: Solution): Move {
  checkFields("game", game, "rules");
  const isExact = solution || isSolvedUnasked(game.rules);
  return isExact ? computerMove(game, { level: "perfect", seed: 0 }, solution) : searchMove(game).move;
}
