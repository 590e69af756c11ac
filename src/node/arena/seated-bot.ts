import type { Seat } from "../../core/seat.js";
import { answerOf } from "../../sea/answer.js";
import type { PlayOptions } from "../../sea/arena/play.js";
import { type RefereeMessage, readCellsReply, readGridReply } from "../../sea/arena/protocol.js";
import type { BotFault } from "../../sea/arena/results.js";
import type { Cell } from "../../sea/cells.js";
import type { Fleet } from "../../sea/fleet.js";
import type { Turn } from "../../sea/position.js";
import type { Rules } from "../../sea/rules.js";
import { BotLine, seedForBot } from "./bot-line.js";
import type { Bot, Lane } from "./pool.js";
import type { Thinking } from "./tasks.js";

/** The referee's side of the protocol, for one bot in one game. */
export class SeatedBot {
  readonly thinking: Thinking = [];
  readonly #line: BotLine;
  readonly #rules: Rules;

  constructor(lane: Lane, bot: Bot, rules: Rules) {
    this.#line = new BotLine(lane, bot);
    this.#rules = rules;
  }

  start({ seed, game }: PlayOptions, seat: Seat, first: boolean): void {
    this.tell({ type: "start", rules: this.#rules, seed: seedForBot(seed, game, seat), first });
  }

  async place(): Promise<Fleet> {
    return readGridReply(this.#rules, await this.#ask({ type: "place" }));
  }

  async shoot(count: number): Promise<Cell[]> {
    const start = performance.now();
    const reply = await this.#ask({ type: "shoot", count });
    this.thinking.push(performance.now() - start);
    return readCellsReply(this.#rules, reply);
  }

  answer(turn: Turn): void {
    this.tell({ type: "answer", ...answerOf(turn) });
  }

  tell(message: RefereeMessage): void {
    this.#line.tell(message);
  }

  forfeit(error: unknown): BotFault {
    return this.#line.forfeit(error);
  }

  #ask(message: RefereeMessage): Promise<string> {
    return this.#line.ask(message);
  }
}
