import { KletkaError } from "../../core/errors.js";
import { type Answer, sameAnswer } from "../answer.js";
import { type Cell, cellNames } from "../cells.js";
import type { Fleet } from "../fleet.js";
import { answerShots, isDestroyed } from "../game.js";
import { checkShots, type Position, unshotCells } from "../position.js";
import { fullSalvo } from "../rules.js";

/** What to fire, and how to go on after each answer that can come. */
export interface Strategy {
  readonly cells: readonly Cell[];
  /** How many layouts fit before it is fired. */
  readonly layouts: number;
  /** The most misses from here to the end. */
  readonly misses: number;
  /** `next` is null once the whole fleet is sunk. */
  readonly branches: readonly { readonly answer: Answer; readonly next: Strategy | null }[];
}

/**
 * Plays a strategy against each layout in turn, with the game's own referee and none of the search. Returns the most
 * misses in any game. Throws if it fires an illegal salvo, or has no reply to an answer while a ship is afloat.
 */
export function checkStrategy(
  start: Position,
  strategy: Strategy | null,
  layouts: readonly Fleet[],
  shots: number = fullSalvo(start.rules),
): number {
  let worst = 0;
  for (const fleet of layouts) {
    let [position, step, misses] = [start, strategy, 0];
    while (!isDestroyed(fleet, position)) {
      if (!step) throw new KletkaError("strategy-incomplete", { cells: cellNames(start.rules, fleet.flat()) });
      checkShots(position, step.cells, shots === 1 ? 1 : Math.min(shots, unshotCells(position).length));
      const turn = answerShots(fleet, position, step.cells);
      position = { ...position, turns: [...position.turns, turn] };
      step = step.branches.find(({ answer }) => sameAnswer(answer, turn))?.next ?? null;
      misses += turn.miss;
    }
    worst = Math.max(worst, misses);
  }
  return worst;
}
