import * as z from "zod/mini";
import { excerpt, KletkaError } from "../../core/errors.js";
import { type Game, playMove } from "../../hunt/game.js";
import { formatMove } from "../../hunt/notation/move.js";
import { formatPosition } from "../../hunt/notation/position.js";
import { legalMoves, type Move } from "../../hunt/position.js";
import type { Rules, Side } from "../../hunt/rules.js";
import type { BotFault } from "../../sea/arena/results.js";
import { BotLine, seedForBot } from "./bot-line.js";
import type { Bot, Lane } from "./pool.js";

const REPLY = z.object({ move: z.string() });

/** The referee's side of the protocol in one hunt game. Each question holds the whole game, so a bot can come in at any move. */
export class HuntBot {
  readonly #line: BotLine;

  constructor(lane: Lane, bot: Bot, rules: Rules, side: Side, seed: number) {
    this.#line = new BotLine(lane, bot);
    this.#line.tell({ type: "start", game: "hunt", rules, side, seed: seedForBot(seed, side) });
  }

  /** Throws unless the bot gives a legal move in time. */
  async move(game: Game): Promise<Move> {
    const { rules, position, moves } = game;
    const legal = legalMoves(rules, position).map(formatMove);
    const line = await this.#line.ask({
      type: "move",
      position: formatPosition(position),
      moves: moves.map(formatMove),
      legal,
    });
    return playMove(game, moveIn(line)).moves.at(-1)!;
  }

  end(won: boolean): void {
    this.#line.tell({ type: "end", won });
  }

  forfeit(error: unknown): BotFault {
    return this.#line.forfeit(error);
  }
}

function moveIn(line: string): string {
  try {
    return REPLY.parse(JSON.parse(line)).move;
  } catch {
    throw new KletkaError("bot-bad-move", { text: excerpt(line) });
  }
}
