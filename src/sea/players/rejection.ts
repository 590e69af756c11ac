import type { Random } from "../../core/random.js";
import { type Fleet, sortedFleet } from "../fleet.js";
import { geometryOf, type Placement } from "../geometry.js";
import type { Rules } from "../rules.js";

const TRIES_PER_FLEET = 200_000;

/**
 * Drops every ship independently, and starts the whole fleet again at any clash. That is exactly uniform, or exactly
 * by `weights`; retrying only the ship that clashed would not be. Null if the fleet is too tight for it.
 */
export function drawByRejection(rules: Rules, random: Random, count: number, weights?: Float64Array): Fleet[] | null {
  const { kinds, placements, cellCount } = geometryOf(rules);
  const draws = kinds.flatMap(({ count: ships }, kind) => {
    const draw = drawerOf(
      placements.filter((ship) => ship.kind === kind),
      weights,
    );
    return new Array<typeof draw>(ships).fill(draw);
  });
  const takenIn = new Float64Array(cellCount);
  const fleets: Fleet[] = [];
  for (let attempt = 1; fleets.length < count; attempt++) {
    if (attempt > TRIES_PER_FLEET * (fleets.length + 1)) return null;
    const ships: Placement[] = [];
    for (const draw of draws) {
      const ship = draw(random);
      if (ship.cells.some((cell) => takenIn[cell] === attempt)) break;
      for (const cell of ship.cells) takenIn[cell] = attempt;
      for (const cell of ship.halo) takenIn[cell] = attempt;
      ships.push(ship);
    }
    if (ships.length === draws.length) fleets.push(sortedFleet(ships.map(({ cells }) => cells)));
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
