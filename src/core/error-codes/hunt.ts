import type { NoParams } from "./no-params.js";

declare module "./index.js" {
  interface ErrorCodes extends HuntErrorCodes {}
}

export interface HuntErrorCodes {
  "unknown-hunt-preset": { choices: string };
  "bad-family": { text: string; rows: number; side: number };
  "several-boards": { example: string };
  "unknown-point": { point: string };
  "ambiguous-point": { text: string; one: string; other: string };
  "point-taken": { point: string };
  "line-to-itself": { point: string };
  "bad-point-name": { limit: number };
  "bad-position-name": NoParams;
  "bad-coordinates": { limit: number };
  "wrong-piece-count": { wanted: number; found: number };
  "too-many-pieces": { most: number; found: number };
  "hand-too-large": { most: number; found: number };
  "black-not-placed": NoParams;
  "no-straight-line": NoParams;
  "two-jumps-alike": { from: string; to: string };
  "too-many-jumps": { limit: number };
  "bad-hunt-position": { text: string };
  "no-side-to-move": { text: string };
  "not-a-move": { text: string; moves: string };
  "ambiguous-move": { text: string; moves: string };
  "illegal-move": { side: string; move: string; why: string; moves: string };
  "move-after-end": { move: string };
  "too-many-positions": { count: number; limit: number; advances: string };
  "far-too-many-positions": { roughly: string; limit: number };
  "too-large-for-winner": { limit: number };
  "board-too-crowded": { cells: number; limit: number };
  "no-moves": NoParams;
  "stray-text": { text: string };
  "wrong-move-number": { found: string; expected: string };
  "unclosed-bracket": NoParams;
  "unopened-bracket": NoParams;
  "variations-too-deep": { limit: number };
  "too-many-moves": { limit: number };
  "link-without-line": NoParams;
  "two-starts": { written: string; given: string };
  "not-won": { position: string };
  "strategy-too-large": { limit: number };
  "broken-strategy": { position: string; why: string };
}
