import { createRandom } from "../../../../core/random.js";
import { sameAnswer } from "../../../../sea/answer.js";
import type { Cell } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { answerShots } from "../../../../sea/game.js";
import type { Position } from "../../../../sea/position.js";
import { holds } from "./boards.js";

export interface Duel {
  readonly position: Position;
  /** The layouts that agree with every answer so far. */
  readonly fitting: readonly Fleet[];
  readonly missed: boolean;
}

/**
 * Plays `shots`, one at a time under any rules, against a defender who has not chosen a layout, and says "miss" whenever one that fits allows it.
 * `round` varies its other answers. The first miss ends the duel.
 */
export function defend(start: Position, layouts: readonly Fleet[], shots: readonly Cell[], round: number): Duel {
  let [position, fitting] = [start, layouts];
  for (const [index, cell] of shots.entries()) {
    const before = position;
    const dodge = fitting.find((fleet) => !holds(fleet, cell));
    const turn = answerShots(dodge ?? createRandom(round, index).pick(fitting), before, [cell]);
    fitting = fitting.filter((fleet) => sameAnswer(answerShots(fleet, before, [cell]), turn));
    position = { ...before, turns: [...before.turns, turn] };
    if (dodge) return { position, fitting, missed: true };
  }
  return { position, fitting, missed: false };
}
