import { KletkaError } from "../../core/errors.js";
import { ONLINE_GAMES, type OnlineGameId, type Setup } from "../../wire/games.js";
import type { Context } from "../command.js";
import type { NamedBot } from "../sea/bots.js";
import { huntMover } from "./hunt-mover.js";
import type { Mover } from "./mover.js";
import { seaMover } from "./sea-mover.js";

const MOVERS = { sea: seaMover, hunt: huntMover } satisfies Record<OnlineGameId, unknown>;

/** Anything that would stop the mover playing by these rules is thrown now, before a seat is taken. */
export async function moverFor(context: Context, bot: NamedBot | undefined, { game, rules }: Setup): Promise<Mover> {
  if (!ONLINE_GAMES.includes(game)) throw new KletkaError("server-unreachable");
  return MOVERS[game](context, rules, bot);
}
