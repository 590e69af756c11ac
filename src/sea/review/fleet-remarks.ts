import { at } from "../../core/errors.js";
import { createRandom } from "../../core/random.js";
import { sumOf } from "../../core/sum.js";
import { type Cell, neighbours } from "../cells.js";
import { checkFleet, type Fleet, type Ship } from "../fleet.js";
import { freeCells } from "../free-cells.js";
import { uniformHabit } from "../players/habits.js";
import { placeFleets } from "../players/placers.js";
import { looseChances } from "../players/prior.js";
import { checkProfile, EMPTY_PROFILE, gamesUnder, type Profile } from "../players/profile.js";
import { profileMap } from "../players/profile-map.js";
import { perRules, type Rules } from "../rules.js";

const COMPARED_FLEETS = 100;
/** Differences from a random fleet that are worth a remark: in cells of room, and as a share of the exposure. */
const NOTABLE = { room: 4, exposure: 0.06 };
/** Admiral is waiting for a ship whose cells it rates this much higher than a stranger's. */
const EXPECTED = 0.2;

/** One reason why a fleet lasts or does not. `good` is null where it is no different from a random fleet. */
export type FleetRemark =
  /** The cells that the larger ships leave for the smallest, which have to be searched one by one. */
  | { readonly kind: "room"; readonly good: boolean | null; readonly cells: number; readonly usual: number }
  /** Whether the larger ships lie where most ships fit, which is where Captain looks first. */
  | { readonly kind: "exposure"; readonly good: boolean | null }
  /** Ships side by side: finishing one runs into the other. */
  | { readonly kind: "touching"; readonly good: false; readonly ships: number }
  /** Ships that lie where Admiral has learnt to look. */
  | { readonly kind: "expected"; readonly good: false; readonly ships: number };

const usualFleets = perRules((rules) => placeFleets(rules, "uniform", createRandom(0, "usual"), COMPARED_FLEETS));

/** Why a fleet hides well or badly. `profile` is what Admiral knows of the one who placed it. */
export function fleetRemarks(rules: Rules, ships: Fleet, profile: Profile = EMPTY_PROFILE): FleetRemark[] {
  const fleet = checkFleet(rules, ships);
  at({ field: "profile" }, () => checkProfile(profile));
  const usually = (figure: (fleet: Fleet) => number): number => sumOf(usualFleets(rules).map(figure)) / COMPARED_FLEETS;
  const versus = (gain: number, notable: number): boolean | null => (Math.abs(gain) < notable ? null : gain > 0);
  const remarks: FleetRemark[] = [];

  if (rules.touching !== "anywhere" && largerOf(fleet).length > 0) {
    const room = (of: Fleet): number => freeCells(rules, largerOf(of)).length;
    const [cells, usual] = [room(fleet), Math.round(usually(room))];
    remarks.push({ kind: "room", cells, usual, good: versus(cells - usual, NOTABLE.room) });
  }

  const density = looseChances(rules, uniformHabit(rules));
  const exposure = (of: Fleet): number => meanOn(density, (largerOf(of).length > 0 ? largerOf(of) : of).flat());
  remarks.push({ kind: "exposure", good: versus(1 - exposure(fleet) / usually(exposure), NOTABLE.exposure) });

  const touches = (ship: Ship): boolean =>
    ship.some((cell) => neighbours(rules, cell).some((next) => !ship.includes(next) && fleet.flat().includes(next)));
  const touching = fleet.filter(touches).length;
  if (touching > 0) remarks.push({ kind: "touching", ships: touching, good: false });

  if (gamesUnder(rules, profile).length === 0) return remarks;
  const [known, stranger] = [profileMap(rules, profile), profileMap(rules, EMPTY_PROFILE)];
  const expected = fleet.filter((ship) => meanOn(known.ships, ship) - meanOn(stranger.ships, ship) > EXPECTED).length;
  if (expected > 0) remarks.push({ kind: "expected", ships: expected, good: false });
  return remarks;
}

const largerOf = (fleet: Fleet): Fleet => fleet.filter((ship) => ship.length > fleet.at(-1)!.length);

const meanOn = (map: ArrayLike<number>, cells: readonly Cell[]): number =>
  sumOf(cells.map((cell) => map[cell]!)) / cells.length;
