// Who chooses the moves of a seat on a server: one of our levels, or an outside bot.
import { KletkaError } from "../../core/errors.js";
import { replay } from "../../hunt/game.js";
import { createRules as createHuntRules } from "../../hunt/game-file.js";
import { formatMove } from "../../hunt/notation/move.js";
import { computerMove as huntMove } from "../../hunt/opponent/computer.js";
import { LEVELS as HUNT_LEVELS, offersToResign } from "../../hunt/opponent/opponent.js";
import { startPosition } from "../../hunt/position.js";
import type { Rules as HuntRules } from "../../hunt/rules.js";
import { solve } from "../../hunt/solver/solve.js";
import { hunt, huntLevels } from "../../i18n/hunt.js";
import { levelNames } from "../../i18n/sea.js";
import { GuestBot } from "../../node/arena/guest-bot.js";
import { Lane } from "../../node/arena/pool.js";
import type { BotFault } from "../../sea/arena/results.js";
import { type Cell, cellNames } from "../../sea/cells.js";
import type { Fleet } from "../../sea/fleet.js";
import { formatFleet } from "../../sea/notation/fleet.js";
import { checkFleetFits } from "../../sea/odds/layouts.js";
import { computerFleet, computerMove } from "../../sea/players/computer.js";
import { checkShots } from "../../sea/position.js";
import type { Rules } from "../../sea/rules.js";
import { createRules } from "../../sea/rules-file.js";
import type { View } from "../../sea/view.js";
import type { Invitation } from "../../wire/games.js";
import type { HuntSeatView } from "../../wire/hunt-view.js";
import { playerView, type SeaSeatView } from "../../wire/sea-view.js";
import type { Context } from "../command.js";
import { choiceOption } from "../options.js";
import type { NamedBot } from "../sea/bots.js";
import { levelOption } from "../sea/options.js";

export type SeatView = SeaSeatView | HuntSeatView;

export type Attempt = { readonly grid: readonly string[] } | { readonly move: string } | "resign";

/** The mover in one game. */
export interface Hand {
  /** Gets every view, and moves if the game waits for this seat. */
  see(view: SeatView): Promise<Attempt | null> | Attempt | null;
  /** Only a bot has faults of its own. */
  forfeit?(error: unknown): BotFault;
}

export interface Mover {
  readonly name: string;
  sit(seed: number): Hand;
  close?(): Promise<void>;
}

/** Anything that would stop the mover playing by these rules is thrown now, before a seat is taken. */
export async function moverFor(
  context: Context,
  bot: NamedBot | undefined,
  { game, rules }: Pick<Invitation, "game" | "rules">,
): Promise<Mover> {
  if (game === "sea") return bot ? botMover(bot, createRules(rules)) : seaMover(context, createRules(rules));
  if (game !== "hunt") throw new KletkaError("server-unreachable");
  if (bot) throw new KletkaError("bots-play-sea");
  return huntMover(context, createHuntRules(rules));
}

function seaMover(context: Context, rules: Rules): Mover {
  const level = levelOption(context);
  checkFleetFits(rules);
  return {
    name: context.out.t(levelNames[level]),
    sit: (seed) => ({
      see(view: SeaSeatView) {
        const computer = { level, seat: view.seat, seed };
        return seaAttempt(rules, view, {
          place: () => computerFleet(rules, computer),
          shoot: (own) => computerMove(own, computer),
        });
      },
    }),
  };
}

async function botMover({ name, entrant }: NamedBot, rules: Rules): Promise<Mover> {
  const lane = new Lane();
  await new GuestBot(lane, entrant, rules, { seed: 0, seat: 0, first: true })
    .place()
    .finally(() => lane.dismiss(entrant));
  return {
    name,
    sit(seed) {
      let bot: GuestBot | undefined;
      return {
        async see(view: SeaSeatView) {
          if (view.result && !bot) return null;
          bot ??= new GuestBot(lane, entrant, rules, { seed, seat: view.seat, first: view.seat === 0 });
          await bot.follow(playerView({ ...view, rules }));
          if (view.result) bot.end(view.result.winner === view.seat);
          return seaAttempt(rules, view, bot);
        },
        forfeit: (error) => bot!.forfeit(error),
      };
    },
    close: () => lane.close(),
  };
}

async function seaAttempt(
  rules: Rules,
  view: SeaSeatView,
  player: { place(): Fleet | Promise<Fleet>; shoot(view: View): Cell[] | Promise<Cell[]> },
): Promise<Attempt | null> {
  if (!view.yourTurn) return null;
  if (!view.fleet) return { grid: formatFleet(rules, await player.place()) };
  const own = playerView({ ...view, rules });
  const cells = await player.shoot(own);
  checkShots(own, cells, own.shots);
  return { move: cellNames(rules, cells) };
}

function huntMover({ options, out }: Context, rules: HuntRules): Mover {
  const level = choiceOption(options, "level", HUNT_LEVELS) ?? "perfect";
  const solution = level === "perfect" ? solve(rules, { onProgress: out.progress(out.t(hunt.solving)) }) : undefined;
  return {
    name: out.t(huntLevels[level]),
    sit: (seed) => ({
      see({ yourTurn, moves }: HuntSeatView) {
        if (!yourTurn) return null;
        const game = replay(rules, startPosition(rules), moves);
        return offersToResign(game) ? "resign" : { move: formatMove(huntMove(game, { level, seed }, solution)) };
      },
    }),
  };
}
