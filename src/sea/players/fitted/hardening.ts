// Written by scripts/harden-admiral.ts.
export const HARDENING = { exposure: -3.75 };
