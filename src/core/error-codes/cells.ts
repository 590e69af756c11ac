declare module "./index.js" {
  interface ErrorCodes extends CellErrorCodes {}
}

/** Met in reading the names of a grid's cells. */
export interface CellErrorCodes {
  "not-a-cell": { text: string };
  "cell-off-board": { text: string; firstCell: string; lastCell: string };
  "unknown-column": { letter: string; letters: string };
  "lookalike-column": { text: string; letter: string; script: string };
  "mixed-scripts": { script: string; letter: string };
  "not-a-letter": { text: string };
  "repeated-letter": { letter: string };
  "too-few-letters": { width: number; found: number };
}
