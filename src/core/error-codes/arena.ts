import type { NoParams } from "./no-params.js";

declare module "./index.js" {
  interface ErrorCodes extends ArenaErrorCodes {}
}

export interface ArenaErrorCodes {
  "bot-exited": { status: string };
  "bot-stalled": { timeout: number };
  "bot-flooded": { kilobytes: number };
  "bot-bad-reply": { field: string; text: string };
  "bot-not-repeating": NoParams;
  "not-a-message": { text: string };
  "no-game-started": { type: string };
  "answer-awaited": NoParams;
  "answer-unasked": NoParams;
  "empty-bot-command": NoParams;
  "not-an-invite": NoParams;
  "bot-bad-move": { text: string };
  "reset-or-step": NoParams;
  "reset-first": NoParams;
  "seat-in-use": NoParams;
  "games-in-room": NoParams;
  "duel-needs-two": NoParams;
  "duel-placers": { levels: number; found: number };
  "nothing-to-review": NoParams;
  "no-fleet-to-rate": NoParams;
}
