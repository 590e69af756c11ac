import { createRandom } from "../../core/random.js";
import type { Game } from "../game.js";
import type { Move } from "../position.js";
import type { Solution } from "../solver/solution.js";
import { computerMove } from "./computer.js";

/**
 * The perfect player's move, except that a lost Black always holds out longest, where the perfect player would rather
 * set a trap. A problem that promises a win in twelve moves then takes twelve.
 */
export function stubbornMove(game: Game, seed: number, solution: Solution): Move {
  const options = solution.moves(game);
  const longest = options[0]!.plies;
  if (game.position.toMove === "white" || longest === null)
    return computerMove(game, { level: "perfect", seed }, solution);
  return createRandom(seed, "stubborn", game.moves.length).pick(options.filter(({ plies }) => plies === longest)).move;
}
