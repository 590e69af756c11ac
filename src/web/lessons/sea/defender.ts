import { createRandom } from "../../../core/random.js";
import { sameAnswer } from "../../../sea/answer.js";
import type { Cell } from "../../../sea/cells.js";
import type { Fleet } from "../../../sea/fleet.js";
import { answerShots } from "../../../sea/game.js";
import { emptyPosition, type Position, withTurn } from "../../../sea/position.js";
import type { Rules } from "../../../sea/rules.js";
import { holds } from "./boards.js";

export interface Duel {
  readonly position: Position;
  /** The layouts that agree with every answer so far. */
  readonly fitting: readonly Fleet[];
  readonly missed: boolean;
}

/**
 * Plays `shots` against a defender who has not chosen a layout, and says "miss" whenever one that fits allows it.
 * `round` varies its other answers. The first miss ends the duel.
 */
export function defend(rules: Rules, layouts: readonly Fleet[], shots: readonly Cell[], round: number): Duel {
  let [position, fitting] = [emptyPosition(rules), layouts];
  for (const [index, cell] of shots.entries()) {
    const before = position;
    const dodge = fitting.find((fleet) => !holds(fleet, cell));
    const turn = answerShots(dodge ?? createRandom(round, index).pick(fitting), before, [cell]);
    fitting = fitting.filter((fleet) => sameAnswer(answerShots(fleet, before, [cell]), turn));
    position = withTurn(before, turn);
    if (dodge) return { position, fitting, missed: true };
  }
  return { position, fitting, missed: false };
}
