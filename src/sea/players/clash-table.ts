import { type Cell, neighbours } from "../cells.js";
import { geometryOf } from "../geometry.js";
import { perRules, type Rules } from "../rules.js";
import { boxClashes, type SumClashes } from "./box-clashes.js";

/** A list of numbers for each placement, end to end. */
interface Lists {
  /** The list of placement `id` runs from `starts[id]` up to `starts[id + 1]`. */
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

/**
 * Adds up the chances of the ships that clash with a placement, without listing them. The parts of the board are its
 * cells and the links between neighbouring cells. A straight ship that enters a placement's zone, which is its cells
 * and halo, has exactly one more cell there than links. So the sum over the zone's cells, less the sum over its links,
 * counts each such ship once. A bent ship that enters twice is counted twice.
 */
interface ClashTable {
  /** Cells are numbered first, and then links. */
  readonly parts: number;
  /** Each ship's cells, and links enough to join them. */
  readonly bodies: Lists;
  readonly zoneCells: Lists;
  readonly zoneLinks: Lists;
}

export const clashesUnder: (rules: Rules) => SumClashes = perRules((rules) => boxClashes(rules) ?? anyClashes(rules));

export function anyClashes(rules: Rules): SumClashes {
  const { parts, bodies, zoneCells, zoneLinks } = clashTableOf(rules);
  const { starts, items } = bodies;
  const load = new Float64Array(parts);
  return (ships, chances, spots, sums) => {
    load.fill(0);
    for (const id of ships) for (let at = starts[id]!; at < starts[id + 1]!; at++) load[items[at]!]! += chances[id]!;
    for (const id of spots) sums[id] = sumOver(zoneCells, load, id) - sumOver(zoneLinks, load, id);
  };
}

function clashTableOf(rules: Rules): ClashTable {
  const { cellCount, placements } = geometryOf(rules);
  const linksFrom = (cell: Cell, among: readonly Cell[]): number[] =>
    neighbours(rules, cell)
      .filter((next) => next < cell && among.includes(next))
      .map((next) => cell + cellCount * (next === cell - rules.width ? 1 : 2));
  const zones = placements.map(({ cells, halo }) => [...cells, ...halo]);
  return {
    parts: 3 * cellCount,
    bodies: listsOf(
      placements.map(({ cells }) => cells.flatMap((cell) => [cell, ...linksFrom(cell, cells).slice(0, 1)])),
    ),
    zoneCells: listsOf(zones),
    zoneLinks: listsOf(zones.map((zone) => zone.flatMap((cell) => linksFrom(cell, zone)))),
  };
}

function sumOver({ starts, items }: Lists, load: Float64Array, id: number): number {
  let sum = 0;
  for (let at = starts[id]!, end = starts[id + 1]!; at < end; at++) sum += load[items[at]!]!;
  return sum;
}

function listsOf(lists: readonly (readonly number[])[]): Lists {
  const starts = new Int32Array(lists.length + 1);
  for (const [id, { length }] of lists.entries()) starts[id + 1] = starts[id]! + length;
  return { starts, items: Int32Array.from(lists.flat()) };
}
