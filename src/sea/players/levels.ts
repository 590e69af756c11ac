import { checkFields } from "../../core/arguments.js";
import { at, excerpt, KletkaError } from "../../core/errors.js";
import { checkView } from "../view.js";
import { admiralShots } from "./admiral.js";
import { cadet } from "./cadet.js";
import { captain } from "./captain.js";
import { commodore } from "./commodore.js";
import { priorFor } from "./learning.js";
import { hideFrom, placerFor } from "./placers.js";
import { LEVELS, type Level, type Player, type Shooter, STYLE_OF_LEVEL } from "./player.js";
import { checkProfile, EMPTY_PROFILE, type Profile } from "./profile.js";

/** A level's way of placing and of shooting. Only Admiral makes use of a `profile` of its opponent. */
export function playerFor(level: Level, profile: Profile = EMPTY_PROFILE): Player {
  checkLevel(level);
  at({ field: "profile" }, () => checkProfile(profile));
  const admiral: Shooter = (view, random) => admiralShots(view, priorFor(view.rules, profile), random);
  const shoot = { cadet, captain, commodore, admiral }[level];
  return {
    place: level === "admiral" ? hideFrom(profile) : placerFor(STYLE_OF_LEVEL[level]),
    shoot(view, random) {
      checkView(view);
      checkFields("random", random, "float", "shuffled");
      return shoot(view, random);
    },
  };
}

/** A level's way of choosing shots, as a function of a view and a source of randomness. */
export function shooterFor(level: Level): Shooter {
  return playerFor(level).shoot;
}

function checkLevel(level: Level): void {
  if (LEVELS.includes(level)) return;
  throw new KletkaError("unknown-level", { name: excerpt(String(level)), choices: LEVELS.join(", ") });
}
