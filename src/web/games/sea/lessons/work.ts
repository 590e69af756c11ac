import { createRandom } from "../../../../core/random.js";
import { allCells, cellName } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { freeCells } from "../../../../sea/free-cells.js";
import { anyLayoutFits } from "../../../../sea/odds/layouts.js";
import { odds } from "../../../../sea/odds/odds.js";
import type { Odds } from "../../../../sea/odds/types.js";
import { placeFleets } from "../../../../sea/players/placers.js";
import { emptyPosition, type Position } from "../../../../sea/position.js";
import { type Cover, cover, type FewestShots, fewestShots, hidingPlaces } from "../../../../sea/proofs/cover.js";
import { type Packing, pack } from "../../../../sea/proofs/pack.js";
import { type Proof, prove } from "../../../../sea/proofs/prove.js";
import { perRules, type Rules } from "../../../../sea/rules.js";
import type { ShipSpec } from "../../../../sea/shapes.js";
import { symmetryClasses } from "../../../../sea/symmetry.js";
import { packExercise, salvoExercise, searchExercise, sureExercise } from "./dealing.js";
import { everyLayout, salvoPuzzle } from "./puzzles.js";

export interface Hunt extends Cover {
  readonly places: Fleet;
}

export interface SolvedEnding {
  readonly layouts: readonly Fleet[];
  readonly classes: readonly (readonly Fleet[])[];
  readonly proof: Proof;
}

export const lessonWork = {
  lessonOdds: (position: Position): Odds => odds(position),
  lessonFleet: (rules: Rules, round: number): Fleet =>
    placeFleets(rules, "uniform", createRandom(round, "lesson"), 1)[0]!,
  /** The search for the rules' first ship. */
  hunt: (rules: Rules): Hunt => ({ ...cover(rules, rules.fleet[0]!), places: hidingPlaces(rules, rules.fleet[0]!) }),
  pack: perRules((rules): Packing => pack(rules)),
  /** The ways to put the rules' one-cell boats beside `ships`. */
  boatLayouts(rules: Rules, ships: Fleet): bigint {
    const free = new Set(freeCells(rules, ships));
    const blocked = allCells(rules).flatMap((cell) => (free.has(cell) ? [] : [cellName(rules, cell)]));
    const position = emptyPosition({ ...rules, blocked, fleet: rules.fleet.filter((ship) => ship === 1) });
    return anyLayoutFits(position) === "no" ? 0n : odds(position).layouts!;
  },
  ending(rules: Rules): SolvedEnding {
    const layouts = everyLayout(rules);
    return { layouts, classes: symmetryClasses(rules, layouts), proof: prove(emptyPosition(rules)) };
  },
  fewestShots: (rules: Rules, ship: ShipSpec): FewestShots => fewestShots(rules, ship),
  salvoPuzzle,
  searchExercise,
  packExercise,
  sureExercise,
  salvoExercise,
};

export type LessonsApi = typeof lessonWork;
