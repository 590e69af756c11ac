import type { NoParams } from "./no-params.js";

declare module "./index.js" {
  interface ErrorCodes extends SolitaireErrorCodes {}
}

/** An `axis` is `row` or `column`. A `line` is a row's number, or a column's Latin letter. */
export interface SolitaireErrorCodes {
  "ship-too-long": { size: number };
  "total-too-large": { axis: string; line: string; total: number; limit: number };
  "totals-miss-fleet": { axis: string; sum: number; fleet: number; ships: string; suspect: string };
  "clues-pass-total": { axis: string; line: string; total: number; cells: string };
  "clue-off-board": { cell: string; sign: string };
  "clues-clash": { cell: string; sign: string; otherCell: string; otherSign: string };
  "puzzle-size": { axis: string; found: number; count: number };
  "not-a-clue": { text: string };
  "not-a-fleet": { text: string };
  "not-a-puzzle": NoParams;
  "several-puzzles": { count: number };
  "uneven-puzzle": { found: number; count: number };
  "column-totals": { found: number; count: number };
  "row-totals": NoParams;
  "puzzle-row-label": { number: number };
  "two-lines-of-totals": NoParams;
  "stray-puzzle-line": { text: string };
  "frame-without-totals": NoParams;
  "uneven-frame": { count: number };
  "fleet-not-named": NoParams;
  "puzzle-too-large": { width: number; height: number; limit: number };
  "other-genre": { genre: string };
  /** `feature` is `bent`, `variant` or `seed`. */
  "form-feature": { form: string; feature: string };
  /** `part` is `totals`, `rows`, `cells`, `clues`, `ships` or `items`. */
  "form-miscount": { form: string; part: string; found: number; count: number };
  "form-damaged": { form: string; text: string };
  "form-lacks": { form: string; name: string };
  "form-cut": { form: string };
  "form-cannot-hold": { limit: number };
  "bad-puzzle-code": NoParams;
  "no-solution": NoParams;
  "several-solutions": { cell: string; grid: string; otherGrid: string };
  "bad-puzzle-marks": { count: number };
  "cell-is-clue": { cell: string };
  "fleet-too-large": { width: number; height: number; ships: string };
  "no-such-puzzle": { width: number; height: number; ships: string; grade: string };
  "not-a-day": { text: string };
}
