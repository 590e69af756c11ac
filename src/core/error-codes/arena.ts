import type { NoParams } from "./no-params.js";

export interface ArenaErrorCodes {
  "bot-exited": { status: string };
  "bot-stalled": { timeout: number };
  "bot-flooded": { kilobytes: number };
  "bot-bad-reply": { field: string; text: string };
  "not-a-message": { text: string };
  "no-game-started": { type: string };
  "answer-awaited": NoParams;
  "answer-unasked": NoParams;
  "empty-bot-command": NoParams;
  "duel-needs-two": NoParams;
  "duel-placers": { levels: number; found: number };
  "nothing-to-review": NoParams;
  "no-fleet-to-rate": NoParams;
}
