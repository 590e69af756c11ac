import { DEFAULT_BUDGET } from "../../core/budget.js";
import { KletkaError } from "../../core/errors.js";
import type { Random } from "../../core/random.js";
import { allCells } from "../cells.js";
import { constraintsOf } from "../constraints.js";
import type { Fleet } from "../fleet.js";
import { freeCells } from "../free-cells.js";
import { checkFleetFits, drawLayouts } from "../odds/layouts.js";
import { buildSweep } from "../odds/sweep/sweep.js";
import { emptyPosition, type Position } from "../position.js";
import { perRules, type Rules } from "../rules.js";
import { edgeHabit, type Habit, habitOf, isBoat, packedHabit, packingsOf, shoreOf } from "./habits.js";
import { emptySweep } from "./move-odds.js";
import { type Placer, STYLES, type Style } from "./player.js";
import { drawByRejection } from "./rejection.js";

type BatchPlacer = (rules: Rules, random: Random, count: number) => Fleet[];

/** Admiral draws this many fleets that hug the shore, and keeps the one that leaves its boats the most room. */
const ADMIRAL_DRAFTS = { bySweep: 50, otherwise: 4 };
const ADMIRAL_PULL = { largeShips: 2.6, boats: 0.65 };

const admiralHabit = perRules((rules) =>
  habitOf(rules, (ship) => ADMIRAL_PULL[isBoat(rules, ship) ? "boats" : "largeShips"] ** shoreOf(rules, ship)),
);

const PLACERS: Readonly<Record<Style, BatchPlacer>> = {
  uniform: (rules, random, count) => draw(rules, random, count),
  edges: (rules, random, count) => draw(rules, random, count, edgeHabit(rules)),
  packed(rules, random, count) {
    const packings = packingsOf(rules);
    if (packings.length === 0) return draw(rules, random, count, packedHabit(rules));
    return Array.from({ length: count }, () => addBoats(rules, random.pick(packings), random));
  },
  admiral(rules, random, count) {
    const each = ADMIRAL_DRAFTS[emptySweep(rules) ? "bySweep" : "otherwise"];
    const drafts = draw(rules, random, count * each, admiralHabit(rules));
    const room = (fleet: Fleet): number =>
      freeCells(
        rules,
        fleet.filter((ship) => ship.length > fleet.at(-1)!.length),
      ).length;
    return Array.from({ length: count }, () => {
      const batch = drafts.splice(-each);
      const rooms = batch.map(room);
      return batch[rooms.indexOf(Math.max(...rooms))]!;
    });
  },
};

const checkFit = perRules((rules) => checkFleetFits(rules));

/** Independent random fleets in a style. Many at once cost little more than one. */
export function placeFleets(rules: Rules, style: Style, random: Random, count: number): Fleet[] {
  if (!STYLES.includes(style)) throw new KletkaError("not-one-of", { choices: STYLES.join(", ") }, { field: "style" });
  checkFit(rules);
  return PLACERS[style](rules, random, count);
}

export function placerFor(style: Style): Placer {
  return (rules, random) => placeFleets(rules, style, random, 1)[0]!;
}

/** The sweep and rejection are both exact. Only a fleet too large for one and too tight for the other is left to the chain. */
function draw(rules: Rules, random: Random, count: number, weights?: Habit): Fleet[] {
  return (
    emptySweep(rules)?.sample(random, count, weights) ??
    drawByRejection(rules, random, count, weights) ??
    drawLayouts(emptyPosition(rules), random, count, weights && { weights })
  );
}

/** To the engine, the larger ships are simply sunk already. */
function addBoats(rules: Rules, largeShips: Fleet, random: Random): Fleet {
  const taken = new Set(largeShips.flat());
  const position: Position = {
    rules,
    grid: allCells(rules).map((cell) => (taken.has(cell) ? "sunk" : "unknown")),
    turns: [],
  };
  const sweep = buildSweep(constraintsOf(position), DEFAULT_BUDGET);
  return (sweep?.sample(random, 1) ?? drawLayouts(position, random, 1))[0]!;
}
