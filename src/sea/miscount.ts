import type { ErrorParams } from "../core/errors.js";
import { type Position, stepsOf } from "./position.js";
import { fleetCells, fleetSizes, tellsSunk } from "./rules.js";

/** Why the answers cannot be true on any board, by counting alone, as a reason for `no-layout`. Null if they can. */
export function miscountOf({ rules, grid = [], turns }: Position): ErrorParams | null {
  const smallestFirst = fleetSizes(rules).reverse();
  // Every ship has one cell that sinks it, so where that is told only the others can be hits.
  const mostHits = fleetCells(rules) - (tellsSunk(rules) ? smallestFirst.length : 0);
  const [told, hitsOn] = [new Map<number, number>(), new Map<number, number>()];
  let hits = grid.reduce((sum, mark) => (mark === "hit" ? sum + 1 : sum), 0);
  const maybeHits = grid.filter((mark) => mark === "struck").length;
  let [sunk, hitsNeeded] = [0, 0];
  for (const turn of stepsOf(turns)) {
    hits += turn.hit;
    if (sunk + turn.sunk > smallestFirst.length) return { reason: "sinkings", count: smallestFirst.length };
    for (let ship = 0; ship < turn.sunk; ship++) hitsNeeded += smallestFirst[sunk++]! - 1;
    for (const size of turn.sizes ?? []) {
      const count = smallestFirst.filter((other) => other === size).length;
      told.set(size, (told.get(size) ?? 0) + 1);
      if (told.get(size)! > count) return { reason: "extra", size, count };
    }
    for (const size of turn.hitSizes ?? []) {
      const count = smallestFirst.filter((other) => other === size).length * (tellsSunk(rules) ? size - 1 : size);
      hitsOn.set(size, (hitsOn.get(size) ?? 0) + 1);
      if (hitsOn.get(size)! > count) return { reason: "hitsOnSize", size, count };
    }
    if (hitsNeeded > hits + maybeHits) return { reason: "early", count: sunk, needed: hitsNeeded };
  }
  return hits > mostHits ? { reason: "hits", count: mostHits } : null;
}
