import type { NoParams } from "./no-params.js";

declare module "./index.js" {
  interface ErrorCodes extends ProofsErrorCodes {}
}

export interface ProofsErrorCodes {
  "too-many-layouts": { limit: number };
  "needs-single-shots": NoParams;
  "too-many-patterns": { shots: number };
  "bad-misses": NoParams;
  "strategy-incomplete": { cells: string };
}
