// Written by scripts/tune-admiral.ts.
import type { Tuning } from "./shot-rating.js";

export const TUNING: Tuning = { boat: -1.61, wounded: 1.08, clears: 1.37, besideShips: -4.11, besideBoats: -2.72 };
