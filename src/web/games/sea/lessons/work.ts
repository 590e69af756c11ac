import { createRandom } from "../../../../core/random.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { odds } from "../../../../sea/odds/odds.js";
import type { Odds } from "../../../../sea/odds/types.js";
import { placeFleets } from "../../../../sea/players/placers.js";
import { emptyPosition, type Position } from "../../../../sea/position.js";
import { type Proof, prove } from "../../../../sea/proofs/prove.js";
import type { Rules } from "../../../../sea/rules.js";
import { symmetryClasses } from "../../../../sea/symmetry.js";
import { packExercise, salvoExercise, searchExercise, sureExercise } from "./dealing.js";
import { everyLayout, salvoPuzzle } from "./puzzles.js";
import { throwFleets } from "./trials.js";

export interface SolvedEnding {
  readonly layouts: readonly Fleet[];
  readonly classes: readonly (readonly Fleet[])[];
  readonly proof: Proof;
}

export const lessonWork = {
  lessonOdds: (position: Position): Odds => odds(position),
  lessonFleet: (rules: Rules, round: number): Fleet =>
    placeFleets(rules, "uniform", createRandom(round, "lesson"), 1)[0]!,
  ending(rules: Rules): SolvedEnding {
    const layouts = everyLayout(rules);
    return { layouts, classes: symmetryClasses(rules, layouts), proof: prove(emptyPosition(rules)) };
  },
  everyLayout,
  throwFleets,
  salvoPuzzle,
  searchExercise,
  packExercise,
  sureExercise,
  salvoExercise,
};

export type LessonsApi = typeof lessonWork;
