import { playerFor } from "./levels.js";
import type { Player } from "./player.js";
import { EMPTY_PROFILE, learn } from "./profile.js";
import { shipsSeenIn } from "./ships-seen.js";

/** An Admiral who takes all its games to be against one opponent, and learns from its own view of each. */
export function learningAdmiral(): Player {
  let profile = EMPTY_PROFILE;
  return {
    place: (rules, random) => playerFor("admiral", profile).place(rules, random),
    shoot: (view, random) => playerFor("admiral", profile).shoot(view, random),
    gameOver(view) {
      profile = learn(profile, { rules: view.rules, ships: shipsSeenIn(view), incoming: view.own?.incoming });
    },
  };
}
