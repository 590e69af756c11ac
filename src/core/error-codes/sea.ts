import type { NoParams } from "./no-params.js";

declare module "./index.js" {
  interface ErrorCodes extends SeaErrorCodes {}
}

export interface SeaErrorCodes {
  "cell-blocked": { cell: string };
  "repeated-shot": { cell: string };
  "repeated-in-salvo": { cell: string };
  "salvo-size": { wanted: number; found: number };
  "salvo-range": { most: number; found: number };
  "totals-mismatch": { total: number; shots: number };
  "sizes-mismatch": { sunk: number; found: number };
  "no-such-size": { size: number };
  "ship-on-blocked": { cells: string; cell: string };
  "ships-overlap": { cells: string; otherCells: string };
  "ships-touch": { cells: string; otherCells: string; where: string };
  "ship-not-in-fleet": { cells: string; size: number };
  "ship-extra": { cells: string; count: number; size: number; found: number };
  "ship-missing": { size: number; count: number; found: number };
  "hit-sizes-mismatch": { hit: number; found: number };
  "totals-disagree": NoParams;
  "each-shot-needed": { preset: string };
  "answer-not-told": { rule: string; preset: string };
  "rules-leak": { leak: string };
  "already-placed": NoParams;
  "still-placing": NoParams;
}
