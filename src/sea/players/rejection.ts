import type { Random } from "../../core/random.js";
import { type Fleet, sortedFleet } from "../fleet.js";
import { geometryOf, type Placement } from "../geometry.js";
import { perRules, type Rules } from "../rules.js";

const TRIES_PER_FLEET = 200_000;

/** For each placement, `words` of bits: its own cells, and those that it closes to other ships. */
const masksOf = perRules((rules) => {
  const { placements, cellCount } = geometryOf(rules);
  const words = Math.ceil(cellCount / 32);
  const pack = (cellsOf: (ship: Placement) => readonly number[]): Int32Array => {
    const masks = new Int32Array(placements.length * words);
    for (const ship of placements) for (const cell of cellsOf(ship)) masks[ship.id * words + (cell >> 5)]! |= 1 << cell;
    return masks;
  };
  return { words, bodies: pack(({ cells }) => cells), reaches: pack(({ cells, halo }) => [...cells, ...halo]) };
});

/**
 * Drops every ship independently, and starts the whole fleet again at any clash. That is exactly uniform, or exactly
 * by `weights`; retrying only the ship that clashed would not be. Null if the fleet is too tight for it.
 */
export function drawByRejection(rules: Rules, random: Random, count: number, weights?: Float64Array): Fleet[] | null {
  const { kinds, placements } = geometryOf(rules);
  const draws = kinds.flatMap(({ count: ships }, kind) => {
    const draw = drawerOf(
      placements.filter((ship) => ship.kind === kind),
      weights,
    );
    return new Array<typeof draw>(ships).fill(draw);
  });
  const { words, bodies, reaches } = masksOf(rules);
  const taken = new Int32Array(words);
  const ships: Placement[] = [];
  const fleets: Fleet[] = [];
  for (let attempt = 1; fleets.length < count; attempt++) {
    if (attempt > TRIES_PER_FLEET * (fleets.length + 1)) return null;
    taken.fill(0);
    let placed = 0;
    while (placed < draws.length) {
      const ship = draws[placed]!(random);
      let clashes = 0;
      for (let word = 0, at = ship.id * words; word < words; word++, at++) {
        clashes |= taken[word]! & bodies[at]!;
        taken[word]! |= reaches[at]!;
      }
      if (clashes !== 0) break;
      ships[placed++] = ship;
    }
    if (placed === draws.length) fleets.push(sortedFleet(ships.map(({ cells }) => cells)));
  }
  return fleets;
}

function drawerOf(ships: readonly Placement[], weights?: Float64Array): (random: Random) => Placement {
  if (!weights) return (random) => ships[Math.floor(random.float() * ships.length)]!;
  let sum = 0;
  const ends = ships.map(({ id }) => {
    sum += weights[id]!;
    return sum;
  });
  return (random) => {
    const ticket = random.float() * sum;
    let [low, high] = [0, ships.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle]! > ticket) high = middle;
      else low = middle + 1;
    }
    return ships[low]!;
  };
}
