import { createRandom } from "../../../../core/random.js";
import { allCells } from "../../../../sea/cells.js";
import { freeCells } from "../../../../sea/free-cells.js";
import { hidingPlaces } from "../../../../sea/proofs/cover.js";
import type { Rules } from "../../../../sea/rules.js";

export interface Trials {
  /** With those that were thrown away. */
  readonly throws: number;
  readonly kept: number;
  /** For each cell, how many of the fleets that were kept had a ship on it. */
  readonly counts: readonly number[];
}

/**
 * Throws every ship at random, and starts again if two touch, until so many fleets are kept. Each layout is then as
 * likely as any other. It counts no layouts, and so is a fair check on counting.
 */
export function throwFleets(rules: Rules, kept: number, seed: number): Trials {
  const random = createRandom(seed, "trials");
  const board = allCells(rules);
  const placesByShip = rules.fleet.map((ship) =>
    hidingPlaces(rules, ship).map((cells) => {
      const free = new Set(freeCells(rules, [cells]));
      return { cells, spoilt: board.filter((cell) => !free.has(cell)) };
    }),
  );
  const counts = board.map(() => 0);
  const spoiltAtThrow = board.map(() => 0);
  let throws = 0;
  for (let found = 0; found < kept; ) {
    throws++;
    const taken: number[] = [];
    const isClear = placesByShip.every((places) => {
      const { cells, spoilt } = random.pick(places);
      if (cells.some((cell) => spoiltAtThrow[cell] === throws)) return false;
      for (const cell of spoilt) spoiltAtThrow[cell] = throws;
      return taken.push(...cells);
    });
    if (!isClear) continue;
    found++;
    for (const cell of taken) counts[cell]!++;
  }
  return { throws, kept, counts };
}
