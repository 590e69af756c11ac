import { constraintsOf } from "../constraints.js";
import type { Fleet } from "../fleet.js";
import { isSunk } from "../game.js";
import { listLayouts } from "../odds/layouts.js";
import { checkPosition, type Position } from "../position.js";
import { playerFor } from "./levels.js";
import type { Player } from "./player.js";
import { EMPTY_PROFILE, learn } from "./profile.js";

const MOST_LAYOUTS = 200;
const LISTING_WORK = 1e7;

/** The ships that a shooter has found. Where a sunk fleet can be cut into ships in several ways, it is one of those. */
export function shipsSeenIn(position: Position): Fleet {
  checkPosition(position);
  const whole = isSunk(position) ? listLayouts(position, MOST_LAYOUTS, { budget: { work: LISTING_WORK } })?.[0] : null;
  return whole ?? constraintsOf(position).located.map(({ cells }) => [...cells]);
}

/** An Admiral who takes all its games to be against one opponent, and learns from its own view of each. */
export function learningAdmiral(): Player {
  let profile = EMPTY_PROFILE;
  return {
    place: (rules, random) => playerFor("admiral", profile).place(rules, random),
    shoot: (view, random) => playerFor("admiral", profile).shoot(view, random),
    gameOver(view) {
      if (view.turns.length === 0 && !view.own?.incoming.length) return;
      profile = learn(profile, { rules: view.rules, ships: shipsSeenIn(view), incoming: view.own?.incoming });
    },
  };
}
