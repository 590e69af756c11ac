import type { NoParams } from "./no-params.js";

declare module "./index.js" {
  interface ErrorCodes extends AppErrorCodes {}
}

/** Met in the page, and never through the library. */
export interface AppErrorCodes {
  "nothing-pasted": NoParams;
  "not-a-backup": NoParams;
  "newer-backup": { version: number; known: number };
  "not-a-set": NoParams;
  "newer-set": { version: number; known: number };
  "damaged-link": NoParams;
  "damaged-set-link": NoParams;
  "damaged-game-link": NoParams;
  "no-server": NoParams;
  "bad-result-code": NoParams;
  "unknown-rule": NoParams;
  "not-a-stroke": { text: string };
}
