// Written by scripts/tune-admiral.ts.
export const TUNING = { boat: -1.61, wounded: 1.08, clears: 1.37, besideShips: -4.11, besideBoats: -2.72 };
