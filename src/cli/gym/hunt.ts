import * as z from "zod/mini";
import { memoizedByValue } from "../../core/memoized.js";
import { checked, fields, word } from "../../core/schema.js";
import { boardOf } from "../../hunt/board.js";
import { type Game, newGame, playMove } from "../../hunt/game.js";
import { readGameParam } from "../../hunt/game-param.js";
import { formatMove } from "../../hunt/notation/move.js";
import { formatPosition } from "../../hunt/notation/position.js";
import { computerMove, hintFor } from "../../hunt/opponent/computer.js";
import { LEVELS } from "../../hunt/opponent/levels.js";
import { legalMoves } from "../../hunt/position.js";
import { type Rules, SIDES } from "../../hunt/rules.js";
import { isSolvedUnasked } from "../../hunt/solver/size.js";
import { solve } from "../../hunt/solver/solve.js";
import { TABLE_FILES } from "../hunt/tables.js";
import { NAME_OR_FILE } from "../stream.js";
import type { Episode, Reply } from "./episode.js";

const RESET = fields({
  rules: z.nullish(NAME_OR_FILE),
  side: z.optional(word(SIDES)),
  level: z.optional(word(LEVELS)),
});

interface HuntReply extends Reply {
  /** `board` has `w`, `b` or `.` for each point. */
  readonly observation: {
    readonly position: string;
    readonly board: string;
    readonly hand: number;
    readonly last: string | null;
  };
  /** For each legal move, the numbers of the points that it visits. A drop starts from -1. */
  readonly paths: readonly (readonly number[])[];
  /** With the expert, on a solved board: the legal moves after which the learner still wins. */
  readonly winning?: readonly string[];
  /** Only after a reset: the points' names, by number. */
  readonly points?: readonly string[];
}

const solved = memoizedByValue((rules: Rules) => solve(rules, { cache: TABLE_FILES }));

/** One side of a hunt game, against the computer. A step is the learner's move and the computer's reply. */
export function huntEpisode(request: object, seed: number, withExpert: boolean): Episode {
  const { rules: given, side = "white", level: wanted } = checked(RESET, request);
  const rules = readGameParam(given ?? undefined);
  const level = wanted ?? (isSolvedUnasked(rules) ? "perfect" : "master");
  const solution = level === "perfect" || (withExpert && isSolvedUnasked(rules)) ? solved(rules) : undefined;
  const { names, numbers } = boardOf(rules);

  const answered = (played: Game): Game =>
    played.outcome || played.position.toMove === side
      ? played
      : playMove(played, computerMove(played, { level, seed }, solution));
  let game = answered(newGame(rules));

  function advice(): Pick<HuntReply, "expert" | "winning"> {
    if (game.outcome) return { expert: null };
    const wins = solution?.moves(game).filter(({ winner }) => winner === side);
    return { expert: formatMove(hintFor(game, solution)), winning: wins?.map(({ move }) => formatMove(move)) };
  }

  function reply(): HuntReply {
    const { position, outcome, moves } = game;
    const legal = outcome ? [] : legalMoves(rules, position);
    const board = names.map((name) => (name === position.black ? "b" : position.white.includes(name) ? "w" : "."));
    const last = moves.length > 0 ? formatMove(moves.at(-1)!) : null;
    return {
      observation: { position: formatPosition(position), board: board.join(""), hand: position.hand ?? 0, last },
      legal: legal.map(formatMove),
      paths: legal.map(({ from, to, landings = [to] }) =>
        [from, ...landings].map((point) => (point === null ? -1 : numbers.get(point)!)),
      ),
      reward: outcome ? (outcome.winner === side ? 1 : -1) : 0,
      done: outcome !== null,
      ...(withExpert && advice()),
    };
  }

  const opening: HuntReply = { ...reply(), points: names };
  return {
    opening,
    step(move): HuntReply {
      game = answered(playMove(game, move));
      return reply();
    },
  };
}
