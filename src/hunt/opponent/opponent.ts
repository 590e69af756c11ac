import { checkFields } from "../../core/arguments.js";
import { KletkaError } from "../../core/errors.js";
import type { Random } from "../../core/random.js";
import { checkGame, type Game, playMove } from "../game.js";
import { legalMoves, type Move } from "../position.js";
import { perRules } from "../rules.js";
import type { Solution } from "../solver/solution.js";
import { solve } from "../solver/solve.js";
import { type Level, parseLevel } from "./levels.js";
import { lookAhead, WIN } from "./look-ahead.js";
import { perfectMoves } from "./perfect.js";
import { searchMove } from "./search.js";

/** How far the lower levels see, and how much their judgement of a position wavers, in points of room. */
const SIGHT = {
  beginner: { plies: 2, waver: 6 },
  club: { plies: 6, waver: 0.5 },
};

const solved = perRules((rules) => solve(rules));

/**
 * The computer's move for the side to move. Only `perfect` needs the board solved: pass `solution` if you have it,
 * and otherwise the board is solved on the first call and kept with the game's rules.
 */
export function chooseMove(game: Game, level: Level, random: Random, solution?: Solution): Move {
  checkGame(game);
  const known = parseLevel(level);
  checkFields("random", random, "float", "pick");
  if (solution !== undefined && solution !== null) checkFields("solution", solution, "value", "moves");
  if (game.outcome) throw new KletkaError("game-over");
  if (known === "perfect") return random.pick(perfectMoves(solution ?? solved(game.rules), game));
  if (known === "master") return searchMove(game, { random }).move;

  const { plies, waver } = SIGHT[known];
  const moves = legalMoves(game.rules, game.position);
  const sign = game.position.toMove === "white" ? 1 : -1;
  const merits = lookAhead(game.rules, game.position, moves, plies).map((score, index) => {
    const winner = playMove(game, moves[index]!).outcome?.winner;
    if (winner) return winner === game.position.toMove ? 2 * WIN : -2 * WIN;
    return sign * score + waver * random.float();
  });
  return moves[merits.indexOf(Math.max(...merits))]!;
}
