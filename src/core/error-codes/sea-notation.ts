import type { NoParams } from "./no-params.js";

declare module "./index.js" {
  interface ErrorCodes extends SeaNotationErrorCodes {}
}

export interface SeaNotationErrorCodes {
  "unexpected-text": { text: string };
  "unclear-line": { text: string; why: string; cells: string; shotCells: string };
  "answer-missing": NoParams;
  "not-an-answer": { text: string };
  "bracket-missing": NoParams;
  "size-or-number": { text: string };
  "not-a-position": { text: string };
  "json-as-position": NoParams;
  "bad-mark": { text: string; kind: string };
  "json-as-fleet": NoParams;
  "answers-in-order": { totals: string };
  "several-shooters": { names: string };
  "no-such-shooter": { name: string; names: string };
  "link-without-position": NoParams;
  "link-rules-differ": NoParams;
  "note-names-play": { text: string };
  "grid-after-shots": NoParams;
  "marks-ambiguous": { legend: string; otherLegend: string };
  "bad-legend": { text: string };
  "mark-twice": { text: string };
  "letters-twice": NoParams;
  "ship-size-missing": { text: string };
  "ship-off-board": { text: string; size: number };
  "cell-twice": { cell: string };
  "columns-out-of-order": NoParams;
  "row-label": { row: string; text: string };
  "grid-height": { found: number; wanted: number };
  "grid-width": { row: number; found: number; wanted: number };
  "grid-columns": { found: number; wanted: number };
  "field-shared": NoParams;
  "grid-too-wide": NoParams;
  "fleet-ambiguous": { cells: string; otherCells: string };
  "fleet-cell-count": { found: number; wanted: number };
  "fleet-no-split": { cells: string };
  "fleet-too-tangled": NoParams;
  "shape-bad-mark": { text: string };
  "shape-empty": NoParams;
  "shape-too-large": { limit: number };
  "shape-disconnected": NoParams;
}
