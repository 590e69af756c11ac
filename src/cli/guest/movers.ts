import { KletkaError } from "../../core/errors.js";
import { ONLINE_GAMES, type OnlineGameId, type Setup } from "../../wire/games.js";
import type { Context } from "../command.js";
import type { NamedBot } from "../sea/bots.js";
import { huntMover } from "./hunt-mover.js";
import type { Mover } from "./mover.js";
import { seaMover } from "./sea-mover.js";

const MOVERS = { sea: seaMover, hunt: huntMover } satisfies Record<OnlineGameId, unknown>;

/** Keeps one mover for as long as the game and its rules stay the same. */
export class Movers {
  readonly #context: Context;
  readonly #bot: NamedBot | undefined;
  #latest: { readonly key: string; readonly mover: Mover } | undefined;

  constructor(context: Context, bot: NamedBot | undefined) {
    this.#context = context;
    this.#bot = bot;
  }

  /** Throws whatever would stop the mover playing by these rules, so that it can be asked before a seat is taken. */
  async moverFor({ game, rules }: Setup): Promise<Mover> {
    if (!ONLINE_GAMES.includes(game)) throw new KletkaError("server-unreachable");
    const key = JSON.stringify([game, rules]);
    if (this.#latest?.key !== key) {
      await this.close();
      this.#latest = { key, mover: await MOVERS[game](this.#context, rules, this.#bot) };
    }
    return this.#latest.mover;
  }

  async close(): Promise<void> {
    await this.#latest?.mover.close?.();
  }
}
