import type { NoParams } from "./no-params.js";

declare module "./index.js" {
  interface ErrorCodes extends SeaOddsErrorCodes {}
}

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
  "not-a-placement": { cells: string };
}
