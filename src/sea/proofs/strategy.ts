import { checkFields, checkList } from "../../core/arguments.js";
import { KletkaError } from "../../core/errors.js";
import { type Answer, sameAnswer } from "../answer.js";
import { type Cell, cellNames } from "../cells.js";
import { checkFleet, type Fleet } from "../fleet.js";
import { answerShots, isDestroyed } from "../game.js";
import { checkPosition, checkShots, type Position, unshotCells } from "../position.js";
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
  shots?: number,
): number {
  checkPosition(start);
  checkList("layouts", layouts);
  if (layouts.length === 0) throw new KletkaError("too-small", { kind: "array", limit: 1 }, { field: "layouts" });
  const size = shotsPerTurn(start, shots);
  let worst = 0;
  for (const fleet of layouts) {
    checkFleet(start.rules, fleet);
    let [position, step, misses] = [start, strategy, 0];
    while (!isDestroyed(fleet, position)) {
      if (step === null) throw new KletkaError("strategy-incomplete", { cells: cellNames(start.rules, fleet.flat()) });
      checkStep(step);
      checkShots(position, step.cells, size === 1 ? 1 : Math.min(size, unshotCells(position).length));
      const turn = answerShots(fleet, position, step.cells);
      position = { ...position, turns: [...position.turns, turn] };
      step = step.branches.find(({ answer }) => sameAnswer(answer, turn))?.next ?? null;
      misses += turn.miss;
    }
    worst = Math.max(worst, misses);
  }
  return worst;
}

/** The shots in each turn: as many as the caller asks, or as the rules give a shooter who keeps every ship. */
export function shotsPerTurn({ rules }: Position, shots: number = fullSalvo(rules)): number {
  if (!Number.isInteger(shots) || shots < 1) throw new KletkaError("bad-misses");
  return shots;
}

function checkStep(step: Strategy): void {
  checkFields("strategy", step, "cells", "branches");
  checkList("strategy.branches", step.branches);
  for (const branch of step.branches) {
    checkFields("strategy.branches", branch, "answer");
    checkFields("strategy.branches.answer", branch.answer, "miss", "hit", "sunk");
  }
}
