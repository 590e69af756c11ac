// Written by scripts/tune-admiral.ts.
import type { Tuning } from "./shot-rating.js";

export const TUNING: Tuning = { boat: -1.5, wounded: 1, clears: 0.9, besideShips: -3.5, besideBoats: -3 };
