import { levelNames } from "../../i18n/sea.js";
import { GuestBot } from "../../node/arena/guest-bot.js";
import { Lane } from "../../node/arena/pool.js";
import { type Cell, cellNames } from "../../sea/cells.js";
import type { Fleet } from "../../sea/fleet.js";
import { formatFleet } from "../../sea/notation/clean-grid.js";
import { checkFleetFits } from "../../sea/odds/layouts.js";
import { computerFleet, computerMove } from "../../sea/players/computer.js";
import { checkShots } from "../../sea/position.js";
import type { Rules } from "../../sea/rules.js";
import { createRules } from "../../sea/rules-file.js";
import type { View } from "../../sea/view.js";
import { playerView, type SeaSeatView } from "../../wire/sea-view.js";
import type { Context } from "../command.js";
import type { Output } from "../output.js";
import { describeForfeit, type NamedBot, recordedForfeit } from "../sea/bots.js";
import { levelOption } from "../sea/options.js";
import type { Attempt, Mover } from "./mover.js";

export function seaMover(context: Context, given: unknown, bot: NamedBot | undefined): Mover | Promise<Mover> {
  const rules = createRules(given);
  return bot ? botMover(context.out, bot, rules) : levelMover(context, rules);
}

function levelMover(context: Context, rules: Rules): Mover {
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

async function botMover(out: Output, { name, entrant }: NamedBot, rules: Rules): Promise<Mover> {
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
        forfeit: (error) => describeForfeit(out, name, recordedForfeit(out, bot!.forfeit(error))),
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
