import { at } from "../../core/errors.js";
import { sumOf } from "../../core/sum.js";
import { allCells, neighbours } from "../cells.js";
import { constraintsOf } from "../constraints.js";
import { emptyPosition } from "../position.js";
import type { Rules } from "../rules.js";
import { beliefIn, blendedHabit } from "./belief.js";
import { priorFor } from "./learning.js";
import { looseChances } from "./prior.js";
import { checkProfile, earlyShotsOn, gamesUnder, type Profile } from "./profile.js";
import { prospectsOf } from "./shot-rating.js";

const GAMES_USED = 12;
/** People repeat the region that they start in more faithfully than the cell. */
const NEIGHBOURS_SHARE = 0.08;

/** What Admiral makes of a profile under some rules. Both maps are estimates, with a figure from 0 to 1 for each cell. */
export interface ProfileMap {
  /** How many of the profile's games were on this board with this fleet. */
  readonly games: number;
  /** The chance that the opponent's next fleet has a ship there. */
  readonly ships: readonly number[];
  /** How surely and how soon the opponent shoots there. */
  readonly earlyShots: readonly number[];
}

/** What a profile leads Admiral to expect of its owner's next fleet, cell by cell. */
export function profileMap(rules: Rules, profile: Profile): ProfileMap {
  at({ field: "profile" }, () => checkProfile(profile));
  const position = emptyPosition(rules);
  const [constraints, prior] = [constraintsOf(position), priorFor(rules, profile)];
  const shares = beliefIn(constraints, prior)?.shares;
  const ships = shares ? prospectsOf(constraints, shares).chance : looseChances(rules, blendedHabit(position, prior));
  return {
    games: gamesUnder(rules, profile).length,
    ships: Array.from(ships, (chance) => Math.min(chance, 1)),
    earlyShots: earlyShotsIn(rules, profile),
  };
}

/** All 0 if no shot was seen. One game is weak evidence, so it is averaged with an imagined game of no shots. */
export function earlyShotsIn(rules: Rules, profile: Profile): number[] {
  const games = gamesUnder(rules, profile)
    .filter(({ shots }) => shots.length > 0)
    .slice(-GAMES_USED);
  const earliness = allCells(rules).map((cell) => {
    const ranks = games.map(({ shots }) => shots.indexOf(cell)).filter((rank) => rank >= 0);
    return sumOf(ranks.map((rank) => Math.max(1 - rank / (2 * earlyShotsOn(rules)), 0))) / (games.length + 1);
  });
  return earliness.map((own, cell) => {
    const around = neighbours(rules, cell);
    return own + NEIGHBOURS_SHARE * sumOf(around.map((next) => earliness[next]! - own));
  });
}
