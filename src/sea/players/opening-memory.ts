import type { Cell } from "../cells.js";
import { chartOf, type Mark } from "../marks.js";
import { type GridMark, type Position, shotCells } from "../position.js";
import { perRules, shipsMayMerge } from "../rules.js";
import { symmetriesOf } from "../symmetry.js";

/** Later positions are cheap to solve, and hardly ever come twice. */
const OPENING_SHOTS = 14;
const MOST_POSITIONS = 20_000;

const AS_GRID: Readonly<Record<Mark, GridMark>> = {
  unknown: "unknown",
  blocked: "unknown",
  unsure: "unknown",
  miss: "miss",
  empty: "miss",
  hit: "hit",
  sunk: "sunk",
};

type Rate = (position: Position) => readonly number[];

/**
 * Remembers what `rate` says of each cell in the costly first positions, which recur from game to game.
 * It always rates one standard image of the position, so the result never depends on what was asked before.
 */
export function withOpeningMemory(rate: Rate): Rate {
  const memoryFor = perRules((rules) => ({
    symmetries: symmetriesOf(rules),
    known: new Map<string, readonly number[]>(),
  }));
  return (position) => {
    const { rules } = position;
    const gridSaysAll = rules.salvo === 1 && !rules.tellHitSize && !shipsMayMerge(rules);
    if (!gridSaysAll || position.grid?.includes("struck") || shotCells(position).size > OPENING_SHOTS)
      return rate(position);

    const { symmetries, known } = memoryFor(rules);
    const { marks } = chartOf(position);
    const images = symmetries.map((source) => {
      const grid = source.map((cell: Cell) => AS_GRID[marks[cell]!]);
      return { source, grid, key: grid.map((mark) => mark[0]).join("") };
    });
    const { source, grid, key } = images.reduce((least, image) => (image.key < least.key ? image : least));
    const ratings = known.get(key) ?? rate({ rules, grid, turns: [] });
    if (known.size < MOST_POSITIONS) known.set(key, ratings);
    const turnedBack = [...ratings];
    for (const [cell, rating] of ratings.entries()) turnedBack[source[cell]!] = rating;
    return turnedBack;
  };
}
