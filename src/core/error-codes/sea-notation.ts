import type { NoParams } from "./no-params.js";

export interface SeaNotationErrorCodes {
  "not-a-cell": { text: string };
  "cell-off-board": { text: string; firstCell: string; lastCell: string };
  "unknown-column": { letter: string; letters: string };
  "lookalike-column": { text: string; letter: string; script: string };
  "mixed-scripts": { script: string; letter: string };
  "not-a-letter": { text: string };
  "repeated-letter": { letter: string };
  "too-few-letters": { width: number; found: number };
  "unexpected-text": { text: string };
  "answer-missing": NoParams;
  "not-an-answer": { text: string };
  "number-missing": NoParams;
  "bracket-missing": NoParams;
  "size-or-number": { text: string };
  "not-a-position": { text: string };
  "json-as-position": NoParams;
  "bad-mark": { text: string; kind: string };
  "columns-out-of-order": NoParams;
  "row-label": { row: number; text: string };
  "grid-height": { found: number; wanted: number };
  "grid-width": { row: number; found: number; wanted: number };
  "grid-too-wide": NoParams;
  "fleet-ambiguous": { cells: string; otherCells: string };
  "fleet-cell-count": { found: number; wanted: number };
  "fleet-no-split": { cells: string };
  "fleet-too-tangled": NoParams;
  "position-and-resume": NoParams;
  "not-understood": { text: string };
  "not-a-choice": { text: string };
  "nothing-to-undo": NoParams;
  "no-such-correction": NoParams;
  "shape-bad-mark": { text: string };
  "shape-empty": NoParams;
  "shape-too-large": { limit: number };
  "shape-disconnected": NoParams;
}
