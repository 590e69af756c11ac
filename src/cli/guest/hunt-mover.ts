import { KletkaError } from "../../core/errors.js";
import { replay } from "../../hunt/game.js";
import { createRules } from "../../hunt/game-file.js";
import { formatMove } from "../../hunt/notation/move.js";
import { computerMove } from "../../hunt/opponent/computer.js";
import { LEVELS, offersToResign } from "../../hunt/opponent/opponent.js";
import { startPosition } from "../../hunt/position.js";
import { solve } from "../../hunt/solver/solve.js";
import { hunt, huntLevels } from "../../i18n/hunt.js";
import type { HuntSeatView } from "../../wire/hunt-view.js";
import type { Context } from "../command.js";
import { choiceOption } from "../options.js";
import type { Mover } from "./mover.js";

export function huntMover({ options, out }: Context, given: unknown, bot: unknown): Mover {
  if (bot) throw new KletkaError("bots-play-sea");
  const rules = createRules(given);
  const level = choiceOption(options, "level", LEVELS) ?? "perfect";
  const solution = level === "perfect" ? solve(rules, { onProgress: out.progress(out.t(hunt.solving)) }) : undefined;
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
