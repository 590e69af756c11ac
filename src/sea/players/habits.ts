import { type Cell, columnOf, rowOf } from "../cells.js";
import type { Constraints } from "../constraints.js";
import type { Fleet } from "../fleet.js";
import { geometryOf, type Placement } from "../geometry.js";
import { tightArrangements } from "../proofs/pack.js";
import { blockedCells, kindsOf, perRules, type Rules } from "../rules.js";
import { PEOPLE_PULL } from "./fitted/people.js";

/** A way of placing a fleet, as a weight for each placement. A layout is as likely as the product of its weights. */
export type Habit = Float64Array;

/** What each cell of shore multiplies a ship's weight by, for a player who hugs the edges. */
const SHORE_PULL = 1.8;
/** The same for each cell of halo that a snug ship takes from nobody. */
const SNUG_PULL = 1.4;
/** About how many cells of halo two ships share by chance. Only more than that is evidence of snugness. */
const SHARED_BY_CHANCE = 0.3;
/** As much as a cruiser has in a corner. Without a cap, a very long ship would always lie in the same few spots. */
const MOST_SHORE = 8;
/** Enough to finish the search on every preset whose ships may not touch. */
const PACKING_WORK = 3e8;
/** The weight of a spot that no best packing uses, against the mean of those that some do. People pack imperfectly. */
const LOOSE_PACKING = 0.02;

export const uniformHabit: (rules: Rules) => Habit = perRules((rules) => habitOf(rules, () => 1));

export const edgeHabit: (rules: Rules) => Habit = perRules((rules) =>
  habitOf(rules, (ship) => SHORE_PULL ** shoreOf(rules, ship)),
);

export const inlandHabit: (rules: Rules) => Habit = perRules((rules) =>
  habitOf(rules, (ship) => SHORE_PULL ** -shoreOf(rules, ship)),
);

/** The larger ships take little room from the boats, which lie anywhere. `nestled` is the rest of this habit. */
export const snugHabit: (rules: Rules) => Habit = perRules((rules) =>
  habitOf(rules, (ship) => (isBoat(rules, ship) ? 1 : SNUG_PULL ** shoreOf(rules, ship))),
);

/** A halo shared with another ship saves as much room as one off the board, so larger ships are drawn to those found. */
export function nestled(habit: Habit, { geometry, located, allowed }: Constraints): Habit {
  const boat = geometry.kinds.length - 1;
  const weights = habit.slice();
  const taken = new Uint8Array(geometry.cellCount);
  let found = 0;
  const nestle = ({ id, halo }: Placement): void => {
    let shared = 0;
    for (const cell of halo) shared += taken[cell]!;
    weights[id]! *= SNUG_PULL ** (Math.min(shared, MOST_SHORE) - SHARED_BY_CHANCE * found);
  };
  for (const ship of located) {
    if (ship.kind === boat) continue;
    nestle(ship);
    for (const cell of ship.halo) taken[cell] = 1;
    found++;
  }
  if (found > 0) for (const ship of allowed) if (ship.kind !== boat) nestle(ship);
  return weights;
}

/** The larger ships where the best packings have them, and the boats anywhere. */
export const packedHabit: (rules: Rules) => Habit = perRules((rules) => {
  const uses = new Map<string, number>();
  const ships = packingsOf(rules).flat();
  for (const ship of ships) uses.set(ship.join(), (uses.get(ship.join()) ?? 0) + 1);
  return habitOf(rules, (ship) => {
    if (isBoat(rules, ship)) return 1;
    if (uses.size === 0) return SHORE_PULL ** shoreOf(rules, ship);
    return LOOSE_PACKING + ((uses.get(ship.cells.join()) ?? 0) * uses.size) / ships.length;
  });
});

/** A model of how people place: a weight for each cell, multiplied along a ship. */
export const peopleHabit: (rules: Rules) => Habit = perRules((rules) => {
  const side = PEOPLE_PULL.length;
  // On a board of another size, a cell takes the weight of the one as far from the nearest edges.
  const fitted = (at: number, length: number): number =>
    2 * at < length ? Math.min(at, side / 2 - 1) : Math.max(side - (length - at), side / 2);
  const pull = (cell: Cell): number =>
    PEOPLE_PULL[fitted(rowOf(rules, cell), rules.height)]![fitted(columnOf(rules, cell), rules.width)]!;
  return habitOf(rules, ({ cells }) => cells.slice(0, MOST_SHORE).reduce((weight, cell) => weight * pull(cell), 1));
});

/** The habit of someone who breaks it with this share of the ships, which then lie anywhere. Each kind averages 1. */
export function withLapses(rules: Rules, habit: Habit, lapses: number): Habit {
  const { placements, kinds } = geometryOf(rules);
  const [sums, counts] = [kinds.map(() => 0), kinds.map(() => 0)];
  for (const { id, kind } of placements) {
    sums[kind]! += habit[id]!;
    counts[kind]!++;
  }
  return habitOf(rules, ({ id, kind }) =>
    sums[kind] ? lapses + ((1 - lapses) * habit[id]! * counts[kind]!) / sums[kind] : 1,
  );
}

/** The arrangements of the larger ships that leave the boats the most room. Ships that may touch have none worth finding. */
export const packingsOf: (rules: Rules) => readonly Fleet[] = perRules((rules) =>
  rules.touching === "anywhere" ? [] : tightArrangements(rules, PACKING_WORK),
);

const idsByCells = perRules(
  (rules) => new Map(geometryOf(rules).placements.map(({ id, cells }) => [cells.join(), id])),
);

/** A ship that these rules do not allow is left out. */
export function placementIdsOf(rules: Rules, ships: Fleet): number[] {
  return ships.flatMap((ship) => idsByCells(rules).get(ship.join()) ?? []);
}

export function habitOf(rules: Rules, weigh: (ship: Placement) => number): Habit {
  const { placements } = geometryOf(rules);
  const habit = new Float64Array(placements.length);
  for (const ship of placements) habit[ship.id] = weigh(ship);
  return habit;
}

/** The boats are the fleet's smallest ships. */
export function isBoat(rules: Rules, { cells }: Placement): boolean {
  return cells.length === kindsOf(rules).at(-1)!.size;
}

/** How many cells of the ring around a ship are off the board or blocked. */
export function shoreOf(rules: Rules, { cells }: Placement): number {
  const { width, height } = rules;
  const isShore = (x: number, y: number): boolean =>
    x < 0 || y < 0 || x >= width || y >= height || blockedCells(rules).has(y * width + x);
  const shore = new Set<Cell>();
  for (const cell of cells) {
    for (let y = rowOf(rules, cell) - 1; y <= rowOf(rules, cell) + 1; y++) {
      for (let x = columnOf(rules, cell) - 1; x <= columnOf(rules, cell) + 1; x++) {
        if (isShore(x, y)) shore.add(y * (width + 2) + x);
      }
    }
  }
  return Math.min(shore.size, MOST_SHORE);
}
