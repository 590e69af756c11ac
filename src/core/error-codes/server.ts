import type { NoParams } from "./no-params.js";

declare module "./index.js" {
  interface ErrorCodes extends ServerErrorCodes {}
}

export interface ServerErrorCodes {
  "port-in-use": { port: string };
  "cannot-listen": { host: string; port: string; reason: string };
  "bad-duration": { option: string; text: string };
  "bad-public-url": { text: string };
  "data-in-use": NoParams;
  "cannot-open-data": { reason: string };
  "newer-database": { version: number; known: number };
  "not-saved": { reason: string };
  "damaged-game": { id: string };
  "server-bug": NoParams;
  "server-unreachable": NoParams;
  "no-such-route": NoParams;
  "no-such-game": NoParams;
  "no-token": NoParams;
  "not-your-game": NoParams;
  "wrong-invite": NoParams;
  "invite-used": NoParams;
  "game-cancelled": NoParams;
  "no-opponent": NoParams;
  "game-not-over": NoParams;
  "stale-view": { sent: number; seq: number };
  "key-reused": NoParams;
  "move-or-grid": NoParams;
  "no-fleet-here": NoParams;
  "over-at-start": NoParams;
  "nothing-to-claim": NoParams;
  "too-soon-to-claim": { seconds: number };
  "body-too-large": { kilobytes: number };
  "rules-too-large": { limit: number };
  "game-too-long": { limit: number };
  "too-many-games": { seconds: number };
  "too-many-requests": { seconds: number };
  "too-many-connections": NoParams;
  "too-many-tabs": NoParams;
  "server-full": NoParams;
  "foreign-origin": NoParams;
  "no-database": NoParams;
  "already-joined": NoParams;
  "nothing-to-back-up": NoParams;
  "backup-in-the-way": NoParams;
  "cannot-back-up": { reason: string };
  "no-such-room": NoParams;
  "no-such-player": NoParams;
  "damaged-room": { id: string };
  "not-your-room": NoParams;
  "host-only": NoParams;
  "players-only": NoParams;
  "wrong-code": NoParams;
  "too-many-guesses": { seconds: number };
  "no-name": NoParams;
  "name-taken": { name: string };
  "door-closed": NoParams;
  "room-over": NoParams;
  "room-full": { limit: number };
  "room-too-long": NoParams;
  "room-game": NoParams;
  "game-held": { room: string };
  "no-such-tournament": NoParams;
  "round-unfinished": { count: number };
  "too-few-players": NoParams;
  "too-many-spectators": { limit: number };
  "bad-assignment": NoParams;
}
