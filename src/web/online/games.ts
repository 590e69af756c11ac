import type { OnlineGameId, Setup } from "../../wire/games.js";
import { GAMES, moduleOf } from "../games/index.js";
import type { OnlineGame, OnlineParts } from "../games/module.js";
import { loaded } from "../kit/ui/lazy.js";

/** The games that two can play. */
export const FOR_TWO = GAMES.flatMap(({ id, name, online }) =>
  online ? [{ id: id as OnlineGameId, name, ...online }] : [],
);

export const onlineGame = ({ game }: Pick<Setup, "game">): OnlineGame => moduleOf(game)!.online!;

/** Undefined while they load. */
export const partsOf = (setup: Pick<Setup, "game">): OnlineParts | undefined => loaded(onlineGame(setup).parts);
