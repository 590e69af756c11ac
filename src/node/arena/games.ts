import { otherSeat, SEATS, type Seat } from "../../core/seat.js";
import { fireAlone, type PlayOptions } from "../../sea/arena/play.js";
import type { BotFault, Forfeit } from "../../sea/arena/results.js";
import { latinNames } from "../../sea/cells.js";
import type { Fleet } from "../../sea/fleet.js";
import { fire, type Game, isDestroyed, newGame, placeFleet, resign } from "../../sea/game.js";
import type { Level } from "../../sea/players/player.js";
import { emptyPosition, type Position, salvoSize } from "../../sea/position.js";
import type { Rules } from "../../sea/rules.js";
import { viewOf } from "../../sea/view.js";
import type { Bot, Lane } from "./pool.js";
import { SeatedBot } from "./seated-bot.js";
import type { Pair, Thinking } from "./tasks.js";

export type Entrant = Level | Bot;

/** A level comes with its fleet. A bot is asked for one. */
export type Duellist = { readonly level: Level; readonly fleet: Fleet } | Bot;

export interface SoloGame {
  readonly position: Position;
  readonly forfeit: BotFault | null;
  readonly thinking: Thinking;
}

export interface DuelGame {
  readonly game: Game;
  readonly forfeit: Forfeit | null;
  readonly thinking: Pair<Thinking>;
}

/** One shooter against one fleet. */
export async function playSolo(
  lane: Lane,
  rules: Rules,
  shooter: Entrant,
  fleet: Fleet,
  options: PlayOptions,
): Promise<SoloGame> {
  if (typeof shooter === "string") {
    const { turns, thinking } = await lane.run("sink", rules, shooter, fleet, options);
    return { position: { rules, turns }, forfeit: null, thinking };
  }
  const bot = new SeatedBot(lane, shooter, rules);
  let position = emptyPosition(rules);
  try {
    bot.start(options, 0, true);
    while (!isDestroyed(fleet, position)) {
      position = fireAlone(position, fleet, await bot.shoot(salvoSize(position)));
      bot.answer(position.turns.at(-1)!);
    }
    bot.tell({ type: "end" });
    return { position, forfeit: null, thinking: bot.thinking };
  } catch (error) {
    return { position, forfeit: bot.forfeit(error), thinking: bot.thinking };
  }
}

/** A whole game. A bot that forfeits resigns. */
export async function playDuel(
  lane: Lane,
  rules: Rules,
  players: Pair<Duellist>,
  options: PlayOptions & { readonly first: Seat },
): Promise<DuelGame> {
  const [one, two] = players;
  if ("level" in one && "level" in two) {
    const played = await lane.run("duel", rules, [one.level, two.level], [one.fleet, two.fleet], options);
    return { ...played, forfeit: null };
  }
  const bots = players.map((player) => ("command" in player ? new SeatedBot(lane, player, rules) : null));
  const thinking: Pair<Thinking> = [bots[0]?.thinking ?? [], bots[1]?.thinking ?? []];
  for (const seat of SEATS) bots[seat]?.start(options, seat, seat === options.first);

  const act = async (game: Game, seat: Seat): Promise<Game> => {
    const [player, bot] = [players[seat], bots[seat]];
    if (game.phase === "placing") return placeFleet(game, seat, "level" in player ? player.fleet : await bot!.place());
    const view = viewOf(game, seat);
    const move = "level" in player ? await lane.run("move", player.level, view, seat, options) : null;
    thinking[seat].push(...(move?.thinking ?? []));
    const next = fire(game, seat, move?.cells ?? (await bot!.shoot(view.shots)));
    const turn = next.turns[seat].at(-1)!;
    bot?.answer(turn);
    bots[otherSeat(seat)]?.tell({ type: "incoming", cells: latinNames(rules, turn.cells) });
    return next;
  };

  let game = newGame(rules, options.first);
  let forfeit: Forfeit | null = null;
  while (game.phase !== "over") {
    const seat = game.phase === "placing" && game.fleets[game.first] ? otherSeat(game.first) : game.toMove;
    try {
      game = await act(game, seat);
    } catch (error) {
      const bot = bots[seat];
      if (!bot) throw error;
      forfeit = { seat, ...bot.forfeit(error) };
      game = resign(game, seat);
    }
  }
  for (const [seat, bot] of bots.entries()) {
    if (seat !== forfeit?.seat) bot?.tell({ type: "end", won: seat === game.winner });
  }
  return { game, forfeit, thinking };
}
