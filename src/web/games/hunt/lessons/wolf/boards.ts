import { presetRules } from "../../../../../hunt/presets.js";
import type { Rules } from "../../../../../hunt/rules.js";

export const CHESSBOARD = presetRules("wolf-and-sheep");
export const SMALL_BOARD = presetRules("wolf-and-sheep-6");

/** The kinds of worksheet problem. */
export type WolfKind = "line" | "trap" | "break" | "small";

export const boardFor = (kind: WolfKind): Rules => (kind === "small" ? SMALL_BOARD : CHESSBOARD);
