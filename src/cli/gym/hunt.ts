import * as z from "zod/mini";
import { memoizedByValue } from "../../core/memoized.js";
import { checked, fields, word } from "../../core/schema.js";
import { boardOf } from "../../hunt/board.js";
import { newGame, playLegalMove, playMove } from "../../hunt/game.js";
import { readGameParam } from "../../hunt/game-param.js";
import { formatMove } from "../../hunt/notation/move.js";
import { formatPosition } from "../../hunt/notation/position.js";
import { computerMove, hintFor } from "../../hunt/opponent/computer.js";
import { LEVELS } from "../../hunt/opponent/levels.js";
import type { Move } from "../../hunt/position.js";
import { perRules, type Rules, SIDES } from "../../hunt/rules.js";
import { isSolvedUnasked } from "../../hunt/solver/size.js";
import { solve } from "../../hunt/solver/solve.js";
import { perSpot, spotAt } from "../../hunt/spots.js";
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

/** What a reply says of a position. A learner meets each many times, so it is written once. */
const describerOf = perRules((rules) => {
  const { names, numbers } = boardOf(rules);
  const pathOf = ({ from, to, landings = [to] }: Move): number[] =>
    [from, ...landings].map((point) => (point === null ? -1 : numbers.get(point)!));
  return perSpot(({ position, exits }) => ({
    position: formatPosition(position),
    board: names.map((name) => (name === position.black ? "b" : position.white.includes(name) ? "w" : ".")).join(""),
    legal: exits.map(({ move }) => formatMove(move)),
    paths: exits.map(({ move }) => pathOf(move)),
    /** While the game goes on, and with no expert, by the last move. */
    replies: new Map<string | null, HuntReply>(),
  }));
});

const startOf = perRules((rules) => ({ start: newGame(rules), isSmall: isSolvedUnasked(rules) }));

/** One side of a hunt game, against the computer. A step is the learner's move and the computer's reply. */
export function huntEpisode(request: object, seed: number, withExpert: boolean): Episode {
  const { rules: given, side = "white", level: wanted } = checked(RESET, request);
  const rules = readGameParam(given ?? undefined);
  const { start, isSmall } = startOf(rules);
  const level = wanted ?? (isSmall ? "perfect" : "master");
  const solution = level === "perfect" || (withExpert && isSmall) ? solved(rules) : undefined;
  const describe = describerOf(rules);

  let game = start;
  let here = spotAt(rules, game.position);
  let last: string | null = null;

  /** `index` is the move's place among the legal ones, if it is known. Such a move needs no reading, and no check. */
  function play(move: Move | string, index: number): void {
    const exit = game.outcome ? undefined : here.exits[index];
    game = exit ? playLegalMove(game, exit.move, exit.spot) : playMove(game, move);
    last = exit ? describe(here).legal[index]! : formatMove(game.moves.at(-1)!);
    here = exit?.spot ?? spotAt(rules, game.position);
  }

  function answer(): void {
    if (game.outcome || game.position.toMove === side) return;
    const move = computerMove(game, { level, seed }, solution);
    play(
      move,
      here.exits.findIndex((exit) => exit.move === move),
    );
  }

  function advice(): Pick<HuntReply, "expert" | "winning"> {
    if (game.outcome) return { expert: null };
    const wins = solution?.moves(game).filter(({ winner }) => winner === side);
    return { expert: formatMove(hintFor(game, solution)), winning: wins?.map(({ move }) => formatMove(move)) };
  }

  function reply(): HuntReply {
    const { outcome } = game;
    const { position, board, legal, paths } = describe(here);
    const told = {
      observation: { position, board, hand: game.position.hand ?? 0, last },
      legal: outcome ? [] : legal,
      paths: outcome ? [] : paths,
      reward: outcome ? (outcome.winner === side ? 1 : -1) : 0,
      done: outcome !== null,
    };
    return withExpert ? { ...told, ...advice() } : told;
  }

  function sharedReply(): HuntReply {
    const { replies } = describe(here);
    return replies.get(last) ?? replies.set(last, Object.freeze(reply())).get(last)!;
  }

  answer();
  const opening: HuntReply = { ...reply(), points: boardOf(rules).names };
  return {
    opening,
    step(move): HuntReply {
      play(move, describe(here).legal.indexOf(move));
      answer();
      return withExpert || game.outcome ? reply() : sharedReply();
    },
  };
}
