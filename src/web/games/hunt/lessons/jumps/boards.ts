import { presetRules } from "../../../../../hunt/presets.js";

export const KAOOA = presetRules("kaooa");
export const LEN_CHOA = presetRules("len-choa");

/** The board of each kind of worksheet problem. */
export const BOARDS = { star: KAOOA, guard: LEN_CHOA };
export type JumpKind = keyof typeof BOARDS;
