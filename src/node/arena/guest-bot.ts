import { KletkaError } from "../../core/errors.js";
import type { Seat } from "../../core/seat.js";
import type { PlayOptions } from "../../sea/arena/play.js";
import type { BotFault } from "../../sea/arena/results.js";
import { type Cell, latinNames } from "../../sea/cells.js";
import { type Fleet, sortedFleet } from "../../sea/fleet.js";
import { keepsTurn } from "../../sea/game.js";
import type { Rules } from "../../sea/rules.js";
import type { View } from "../../sea/view.js";
import type { Bot, Lane } from "./pool.js";
import { SeatedBot } from "./seated-bot.js";

export interface GuestSeat extends PlayOptions {
  readonly seat: Seat;
  readonly first: boolean;
}

/**
 * A bot in one game that is refereed elsewhere. It is given views, and tells the bot what is new in each. The protocol
 * cannot hand a bot a game in progress, so one that comes late must make the moves of its seat again.
 */
export class GuestBot {
  readonly #bot: SeatedBot;
  readonly #rules: Rules;
  readonly #told = { turns: 0, incoming: 0 };
  #isToMove: boolean;
  #fleet: Fleet | undefined;
  /** Fired, and not yet answered. */
  #pending: Cell[] | undefined;

  constructor(lane: Lane, bot: Bot, rules: Rules, place: GuestSeat) {
    this.#bot = new SeatedBot(lane, bot, rules);
    this.#rules = rules;
    this.#isToMove = place.first;
    this.#bot.start(place, place.seat, place.first);
  }

  async place(): Promise<Fleet> {
    this.#fleet ??= await this.#bot.place();
    return this.#fleet;
  }

  async shoot(view: View): Promise<Cell[]> {
    await this.follow(view);
    this.#pending ??= await this.#bot.shoot(view.shots);
    return this.#pending;
  }

  /** Tells the bot of every turn that it has not heard of, in the order of play. */
  async follow({ turns, own }: View): Promise<void> {
    if (!own) return;
    checkRepeated(await this.place(), own.fleet);
    for (;;) {
      const turn = this.#isToMove ? turns[this.#told.turns] : own.incoming[this.#told.incoming];
      if (!turn) return;
      if (this.#isToMove) {
        checkRepeated([this.#pending ?? (await this.#bot.shoot(turn.cells.length))], [turn.cells]);
        this.#pending = undefined;
        this.#bot.answer(turn);
      } else this.#bot.tell({ type: "incoming", cells: latinNames(this.#rules, turn.cells) });
      this.#told[this.#isToMove ? "turns" : "incoming"]++;
      if (!keepsTurn(this.#rules, turn)) this.#isToMove = !this.#isToMove;
    }
  }

  end(won: boolean): void {
    this.#bot.tell({ type: "end", won });
  }

  forfeit(error: unknown): BotFault {
    return this.#bot.forfeit(error);
  }
}

function checkRepeated(now: Fleet, before: Fleet): void {
  if (JSON.stringify(sortedFleet(now)) !== JSON.stringify(sortedFleet(before)))
    throw new KletkaError("bot-not-repeating");
}
