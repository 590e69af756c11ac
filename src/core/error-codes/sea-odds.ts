import type { NoParams } from "./no-params.js";

export interface SeaOddsErrorCodes {
  "no-layout": {
    cause: string;
    cells?: string;
    turn?: number;
    reason?: string;
    cell?: string;
    otherCell?: string;
    size?: number;
    count?: number;
    needed?: number;
  };
  "out-of-budget": { task: string };
  "no-weighted-layout": NoParams;
  "bad-weights": { count: number };
  "bad-chances": { count: number };
  "bad-error": NoParams;
  "bad-error-option": { text: string };
  "not-a-placement": { cells: string };
  "bad-budget": NoParams;
}
