import { createHash } from "node:crypto";
import { KletkaError } from "../../core/errors.js";
import type { Seat } from "../../core/seat.js";
import { answerOf } from "../../sea/answer.js";
import type { PlayOptions } from "../../sea/arena/play.js";
import { type RefereeMessage, readCellsReply, readGridReply } from "../../sea/arena/protocol.js";
import type { BotFault } from "../../sea/arena/results.js";
import type { Cell } from "../../sea/cells.js";
import type { Fleet } from "../../sea/fleet.js";
import type { Turn } from "../../sea/position.js";
import type { Rules } from "../../sea/rules.js";
import type { Bot, Lane } from "./pool.js";
import type { Thinking } from "./tasks.js";

/** Of an offending reply. Any honest one fits. */
const LONGEST_KEPT = 2000;

/** The referee's side of the protocol, for one bot in one game. */
export class SeatedBot {
  readonly thinking: Thinking = [];
  readonly #lane: Lane;
  readonly #bot: Bot;
  readonly #rules: Rules;
  #reply: string | undefined;

  constructor(lane: Lane, bot: Bot, rules: Rules) {
    this.#lane = lane;
    this.#bot = bot;
    this.#rules = rules;
  }

  /** The run's seed also makes the fleets, so a bot gets only a one-way hash of it, small enough for any language. */
  start({ seed, game }: PlayOptions, seat: Seat, first: boolean): void {
    const digest = createHash("sha256").update([seed, game, seat].join("/")).digest();
    this.tell({ type: "start", rules: this.#rules, seed: digest.readUInt32BE() >>> 1, first });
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
    this.#lane.processOf(this.#bot).send(message);
  }

  /** Ends the process, whose state can no longer be trusted, and tells what it did wrong. */
  forfeit(error: unknown): BotFault {
    if (!(error instanceof KletkaError)) throw error;
    const reply = (this.#reply ?? this.#lane.processOf(this.#bot).unfinished).slice(0, LONGEST_KEPT);
    this.#lane.dismiss(this.#bot);
    return { reason: error.toJSON(), ...(reply && { reply }) };
  }

  async #ask(message: RefereeMessage): Promise<string> {
    this.tell(message);
    this.#reply = undefined;
    this.#reply = await this.#lane.processOf(this.#bot).reply(this.#bot.timeout);
    return this.#reply;
  }
}
