// Written by scripts/harden-admiral.ts.
export const HARD_FLEETS: Readonly<Record<string, readonly (readonly (readonly number[])[])[]>> = {};
