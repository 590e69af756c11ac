import type { Summary } from "../../../../sea/arena/statistics.js";
import type { Level } from "../../../../sea/players/player.js";
import MEASURED from "./level-shots.json" with { type: "json" };

/** The shots that some games took to sink a whole fleet. */
export type ShotTally = Pick<Summary, "games" | "min" | "mean" | "standardError">;

const BY_PRESET = new Map<string, Readonly<Record<Level, ShotTally>>>(Object.entries(MEASURED));

/** How each level does against uniform fleets, for the presets that `scripts/measure-levels.ts` measures. */
export const levelShots = (preset: string): Readonly<Record<Level, ShotTally>> | undefined => BY_PRESET.get(preset);
