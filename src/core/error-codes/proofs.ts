import type { NoParams } from "./no-params.js";

export interface ProofsErrorCodes {
  "search-too-long": { work: number };
  "too-many-layouts": { limit: number };
  "needs-single-shots": NoParams;
  "too-many-patterns": { shots: number };
  "bad-ship-option": { text: string; limit: number };
  "bad-misses": NoParams;
  "strategy-incomplete": { cells: string };
}
