import { excerpt, KletkaError } from "../../core/errors.js";
import { admiral } from "./admiral.js";
import { cadet } from "./cadet.js";
import { captain } from "./captain.js";
import { commodore } from "./commodore.js";
import { LEVELS, type Level, type Shooter } from "./player.js";

const SHOOTERS: Readonly<Record<Level, Shooter>> = { cadet, captain, commodore, admiral };

export function shooterFor(level: Level): Shooter {
  if (!LEVELS.includes(level))
    throw new KletkaError("unknown-level", { name: excerpt(level), choices: LEVELS.join(", ") });
  return SHOOTERS[level];
}
