import { newGame, replay } from "../../hunt/game.js";
import { createRules } from "../../hunt/game-file.js";
import { offersToResign } from "../../hunt/hopeless.js";
import { formatMove } from "../../hunt/notation/move.js";
import { computerMove } from "../../hunt/opponent/computer.js";
import { LEVELS } from "../../hunt/opponent/levels.js";
import { startPosition } from "../../hunt/position.js";
import type { Rules } from "../../hunt/rules.js";
import { huntLevels } from "../../i18n/hunt.js";
import { HuntBot } from "../../node/arena/hunt-bot.js";
import { Lane } from "../../node/arena/pool.js";
import type { HuntSeatView } from "../../wire/hunt-view.js";
import type { Context } from "../command.js";
import { Presenter } from "../hunt/presenter.js";
import { choiceOption } from "../options.js";
import type { Output } from "../output.js";
import { describeForfeit, type NamedBot, recordedForfeit } from "../sea/bots.js";
import type { Mover } from "./mover.js";

export function huntMover(context: Context, given: unknown, bot: NamedBot | undefined): Mover | Promise<Mover> {
  const rules = createRules(given);
  return bot ? botMover(context.out, bot, rules) : levelMover(context, rules);
}

function levelMover({ options, out }: Context, rules: Rules): Mover {
  const show = new Presenter(out, rules);
  const level = choiceOption(options, "level", LEVELS) ?? (show.hasTable() ? "perfect" : "master");
  const solution = level === "perfect" ? show.solution() : undefined;
  return {
    name: out.t(huntLevels[level]),
    sit: (seed) => ({
      see({ yourTurn, moves }: HuntSeatView) {
        if (!yourTurn) return null;
        const game = replay(rules, startPosition(rules), moves);
        return offersToResign(game) ? "resign" : { move: formatMove(computerMove(game, { level, seed }, solution)) };
      },
    }),
  };
}

/** A process of the bot is first asked for one move, so that a bot that cannot play takes no seat. */
async function botMover(out: Output, { name, entrant }: NamedBot, rules: Rules): Promise<Mover> {
  const lane = new Lane();
  await new HuntBot(lane, entrant, rules, rules.first, 0).move(newGame(rules)).finally(() => lane.dismiss(entrant));
  return {
    name,
    sit(seed) {
      let bot: HuntBot | undefined;
      return {
        async see({ yourTurn, moves, side, seat, result }: HuntSeatView) {
          if (result) bot?.end(result.winner === seat);
          if (!yourTurn) return null;
          bot ??= new HuntBot(lane, entrant, rules, side, seed);
          return { move: formatMove(await bot.move(replay(rules, startPosition(rules), moves))) };
        },
        forfeit: (error) => describeForfeit(out, name, recordedForfeit(out, bot!.forfeit(error))),
      };
    },
    close: () => lane.close(),
  };
}
