import { checkArgument, checkFields } from "../../core/arguments.js";
import { DEFAULT_BUDGET } from "../../core/budget.js";
import { KletkaError } from "../../core/errors.js";
import type { Random } from "../../core/random.js";
import { whole } from "../../core/schema.js";
import { sumOf } from "../../core/sum.js";
import { allCells, type Cell } from "../cells.js";
import { constraintsOf } from "../constraints.js";
import type { Fleet } from "../fleet.js";
import { freeCells } from "../free-cells.js";
import { checkFleetFits, drawLayouts } from "../odds/layouts.js";
import { buildSweep } from "../odds/sweep/sweep.js";
import { emptyPosition, type Position } from "../position.js";
import { perRules, type Rules, tellsSunk } from "../rules.js";
import { checkRules } from "../rules-file.js";
import { edgeHabit, type Habit, habitOf, isBoat, packedHabit, packingsOf, peopleHabit, shoreOf } from "./habits.js";
import { emptySweep } from "./move-odds.js";
import { type Placer, STYLES, type Style } from "./player.js";
import type { Profile } from "./profile.js";
import { earlyShotsIn } from "./profile-map.js";
import { drawByRejection } from "./rejection.js";

type BatchPlacer = (rules: Rules, random: Random, count: number) => Fleet[];

/** Admiral draws this many fleets that hug the shore, and keeps the one that leaves its boats the most room. */
const ADMIRAL_DRAFTS = { bySweep: 50, otherwise: 4 };
const ADMIRAL_PULL = { largeShips: 2.6, boats: 0.65 };
/** A cell that the opponent is sure to shoot first makes a spot e to this power less likely. */
const SHYNESS = 5;

const admiralHabit = perRules((rules) =>
  habitOf(rules, (ship) => ADMIRAL_PULL[isBoat(rules, ship) ? "boats" : "largeShips"] ** shoreOf(rules, ship)),
);

const PLACERS: Readonly<Record<Style, BatchPlacer>> = {
  uniform: (rules, random, count) => draw(rules, random, count),
  edges: (rules, random, count) => draw(rules, random, count, edgeHabit(rules)),
  people: (rules, random, count) => draw(rules, random, count, peopleHabit(rules)),
  packed(rules, random, count) {
    const packings = packingsOf(rules);
    if (packings.length === 0) return draw(rules, random, count, packedHabit(rules));
    return Array.from({ length: count }, () => addBoats(rules, random.pick(packings), random));
  },
  admiral: (rules, random, count) => hide(rules, random, count, []),
};

/** `early` says for each cell how surely and how soon the opponent shoots there. */
function hide(rules: Rules, random: Random, count: number, early: readonly number[]): Fleet[] {
  const exposure = (cells: readonly Cell[]): number => sumOf(cells.map((cell) => early[cell] ?? 0));
  const habit = habitOf(rules, ({ id, cells }) => admiralHabit(rules)[id]! * Math.exp(-SHYNESS * exposure(cells)));
  const each = ADMIRAL_DRAFTS[emptySweep(rules) && rules.touching !== "anywhere" ? "bySweep" : "otherwise"];
  const drafts = draw(rules, random, count * each, habit);
  const merit = (fleet: Fleet): number => {
    const largeShips = fleet.filter((ship) => ship.length > fleet.at(-1)!.length);
    return freeCells(rules, largeShips).length - SHYNESS * exposure(fleet.flat());
  };
  return Array.from({ length: count }, () => {
    const batch = drafts.splice(-each);
    const merits = batch.map(merit);
    return batch[merits.indexOf(Math.max(...merits))]!;
  });
}

const checkFit = perRules((rules) => checkFleetFits(rules));

/** Independent random fleets in a style. Many at once cost little more than one. */
export function placeFleets(rules: Rules, style: Style, random: Random, count: number): Fleet[] {
  checkStyle(style);
  checkArgument("count", whole(0, Number.MAX_SAFE_INTEGER), count);
  checkPlacing(rules, random);
  return PLACERS[style](rules, random, count);
}

/** A function that hides one fleet in this style. */
export function placerFor(style: Style): Placer {
  checkStyle(style);
  return (rules, random) => placeFleets(rules, style, random, 1)[0]!;
}

/** One uniform fleet, for a caller who needs thousands one at a time. The sweep's cost is the same for one as for many. */
export function quickUniformFleet(rules: Rules, random: Random): Fleet {
  checkPlacing(rules, random);
  return (drawByRejection(rules, random, 1) ?? draw(rules, random, 1))[0]!;
}

/** Admiral's style, kept away from the cells that this opponent shoots first. */
export function hideFrom(profile: Profile): Placer {
  return (rules, random) => {
    checkPlacing(rules, random);
    return hide(rules, random, 1, earlyShotsIn(rules, profile))[0]!;
  };
}

function checkStyle(style: Style): void {
  if (!STYLES.includes(style)) throw new KletkaError("not-one-of", { choices: STYLES.join(", ") }, { field: "style" });
}

function checkPlacing(rules: Rules, random: Random): void {
  checkRules(rules);
  checkFields("random", random, "float", "pick");
  checkFit(rules);
}

/** The sweep and rejection are both exact. Only a fleet too large for one and too tight for the other is left to the chain. */
function draw(rules: Rules, random: Random, count: number, weights?: Habit): Fleet[] {
  return (
    emptySweep(rules)?.sample(random, count, weights) ??
    drawByRejection(rules, random, count, weights) ??
    drawLayouts(emptyPosition(rules), random, count, weights && { weights })
  );
}

const withSinkingsTold = perRules((rules): Rules => (tellsSunk(rules) ? rules : { ...rules, tellSunk: true }));

/** To the engine, the larger ships are simply sunk already. */
function addBoats(rules: Rules, largeShips: Fleet, random: Random): Fleet {
  const taken = new Set(largeShips.flat());
  const position: Position = {
    rules: withSinkingsTold(rules),
    grid: allCells(rules).map((cell) => (taken.has(cell) ? "sunk" : "unknown")),
    turns: [],
  };
  const sweep = buildSweep(constraintsOf(position), DEFAULT_BUDGET);
  return (sweep?.sample(random, 1) ?? drawLayouts(position, random, 1))[0]!;
}
