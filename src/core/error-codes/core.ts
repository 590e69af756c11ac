import type { NoParams } from "./no-params.js";

export interface CoreErrorCodes {
  "input-too-large": { megabytes: number };
  "too-many-lines": { limit: number };
  "not-text": NoParams;
  "bad-json": { text: string };
  "json-cut-short": NoParams;
  "json-too-deep": { limit: number };
  "unknown-field": NoParams;
  "duplicate-name": { name: string };
  "missing-field": NoParams;
  "wrong-type": { expected: string };
  "too-large": { kind: string; limit: number };
  "too-small": { kind: string; limit: number };
  "not-one-of": { choices: string };
  "not-number-or-word": { choices: string };
  "bad-value": NoParams;
  "not-a-function": NoParams;
  "not-a-record": NoParams;
  "newer-record": { version: number; known: number };
  "wrong-record": { found: string; wanted: string };
  "game-over": NoParams;
  "not-your-turn": NoParams;
  "unknown-level": { name: string; choices: string };
  "search-too-long": { work: number };
  "bad-budget": NoParams;
}
