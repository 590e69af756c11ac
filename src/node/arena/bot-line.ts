import { createHash } from "node:crypto";
import { KletkaError } from "../../core/errors.js";
import type { BotFault } from "../../sea/arena/results.js";
import type { Bot, Lane } from "./pool.js";

/** Of an offending reply. Any honest one fits. */
const LONGEST_KEPT = 2000;

/** The run's seed also makes the fleets, so a bot gets only a one-way hash of it, small enough for any language. */
export function seedForBot(...parts: (string | number | undefined)[]): number {
  return createHash("sha256").update(parts.join("/")).digest().readUInt32BE() >>> 1;
}

/** Questions and answers with one bot, in a game of any kind. */
export class BotLine {
  readonly #lane: Lane;
  readonly #bot: Bot;
  #reply: string | undefined;

  constructor(lane: Lane, bot: Bot) {
    this.#lane = lane;
    this.#bot = bot;
  }

  tell(message: object): void {
    this.#lane.processOf(this.#bot).send(message);
  }

  async ask(message: object): Promise<string> {
    this.tell(message);
    this.#reply = undefined;
    this.#reply = await this.#lane.processOf(this.#bot).reply(this.#bot.timeout);
    return this.#reply;
  }

  /** Ends the process, whose state can no longer be trusted, and tells what it did wrong. */
  forfeit(error: unknown): BotFault {
    if (!(error instanceof KletkaError)) throw error;
    const reply = (this.#reply ?? this.#lane.processOf(this.#bot).unfinished).slice(0, LONGEST_KEPT);
    this.#lane.dismiss(this.#bot);
    return { reason: error.toJSON(), ...(reply && { reply }) };
  }
}
