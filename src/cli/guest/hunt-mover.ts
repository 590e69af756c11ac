import { KletkaError } from "../../core/errors.js";
import { replay } from "../../hunt/game.js";
import { createRules } from "../../hunt/game-file.js";
import { offersToResign } from "../../hunt/hopeless.js";
import { formatMove } from "../../hunt/notation/move.js";
import { computerMove } from "../../hunt/opponent/computer.js";
import { LEVELS } from "../../hunt/opponent/levels.js";
import { startPosition } from "../../hunt/position.js";
import { huntLevels } from "../../i18n/hunt.js";
import type { HuntSeatView } from "../../wire/hunt-view.js";
import type { Context } from "../command.js";
import { Presenter } from "../hunt/presenter.js";
import { choiceOption } from "../options.js";
import type { Mover } from "./mover.js";

export function huntMover({ options, out }: Context, given: unknown, bot: unknown): Mover {
  if (bot) throw new KletkaError("bots-play-sea");
  const rules = createRules(given);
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
