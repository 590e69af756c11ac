import { createRandom } from "../../../../core/random.js";
import { sameAnswer } from "../../../../sea/answer.js";
import { allCells, type Cell } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { answerShots } from "../../../../sea/game.js";
import { listLayouts } from "../../../../sea/odds/layouts.js";
import { emptyPosition, unshotCells, withTurn } from "../../../../sea/position.js";
import { MOST_LAYOUTS } from "../../../../sea/proofs/prove.js";
import { fullSalvo, type Rules } from "../../../../sea/rules.js";
import { holds, sureCells } from "../tasks/boards.js";
import type { SalvoPuzzle } from "../tasks/find-fleet.js";

export const everyLayout = (rules: Rules): Fleet[] => listLayouts(emptyPosition(rules), MOST_LAYOUTS)!;

/** A few salvos whose totals, with no sinking among them, leave exactly one layout. */
export function salvoPuzzle(rules: Rules, seed: number, index: number): SalvoPuzzle {
  const layouts = everyLayout(rules);
  const random = createRandom(seed, "salvo puzzle", index);
  const salvos = rules.fleet.length + 2;
  for (;;) {
    const fleet = random.pick(layouts);
    let [position, fitting] = [emptyPosition(rules), layouts];
    while (fitting.length > 1 && position.turns.length < salvos) {
      const before = position;
      const cells = random.shuffled(unshotCells(before)).slice(0, fullSalvo(rules));
      cells.sort((a, b) => a - b);
      const turn = answerShots(fleet, before, cells);
      fitting = fitting.filter((other) => sameAnswer(answerShots(other, before, cells), turn));
      position = withTurn(before, turn);
    }
    const mixed = position.turns.filter(({ hit, miss }) => hit > 0 && miss > 0).length;
    if (fitting.length === 1 && mixed >= 2 && position.turns.every(({ sunk }) => sunk === 0))
      return { position, fleet };
  }
}

interface SurePuzzle {
  readonly misses: readonly Cell[];
  readonly layouts: readonly Fleet[];
  readonly sure: readonly Cell[];
}

/** Misses that leave a handful of layouts, which all share one or two cells. */
export function surePuzzle(rules: Rules, seed: number, index: number): SurePuzzle {
  const all = everyLayout(rules);
  const random = createRandom(seed, "sure puzzle", index);
  for (;;) {
    const fleet = random.pick(all);
    const water = random.shuffled(allCells(rules).filter((cell) => !holds(fleet, cell)));
    const misses: Cell[] = [];
    let layouts = all;
    while (sureCells(layouts).length === 0) {
      const cell = water.pop()!;
      misses.push(cell);
      layouts = layouts.filter((other) => !holds(other, cell));
    }
    const sure = sureCells(layouts);
    if (sure.length <= 2 && layouts.length >= 3 && layouts.length <= 8) return { misses, layouts, sure };
  }
}
