import type { Random } from "../../core/random.js";
import type { Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";
import type { Rules } from "../rules.js";
import type { View } from "../view.js";

/** Picks `view.shots` distinct cells that were not shot before. Ours depend on the view and `random` alone. */
export type Shooter = (view: View, random: Random) => readonly Cell[];

export type Placer = (rules: Rules, random: Random) => Fleet;

export interface Player {
  readonly place: Placer;
  readonly shoot: Shooter;
  /** Gets the player's last view of each game, for one that learns. */
  readonly gameOver?: (view: View) => void;
}

/** Weakest first. */
export const LEVELS = Object.freeze(["cadet", "captain", "commodore", "admiral"] as const);
export type Level = (typeof LEVELS)[number];

export const STYLES = Object.freeze(["uniform", "edges", "packed", "admiral", "people"] as const);
export type Style = (typeof STYLES)[number];

/** How each level places its own fleet. */
export const STYLE_OF_LEVEL: Readonly<Record<Level, Style>> = {
  cadet: "uniform",
  captain: "uniform",
  commodore: "uniform",
  admiral: "admiral",
};
