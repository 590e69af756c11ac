import { setImmediate as nextTurn } from "node:timers/promises";
import type { OnlineResult } from "../core/online.js";
import { otherSeat, SEATS, type Seat } from "../core/seat.js";
import { huntKind } from "./hunt-match.js";
import type { GameKind, Match } from "./match.js";
import { seaKind } from "./sea-match.js";
import type { Entry, GameHead, StoredGame } from "./store.js";

export const GAME_KINDS: Readonly<Record<GameHead["game"], GameKind>> = { sea: seaKind, hunt: huntKind };

const REPLAY_SLICE_MS = 2;

export interface Sitter {
  readonly tokenHash: string;
  readonly name: string;
  readonly wantsRematch: boolean;
}

/** A game and its two seats, rebuilt from the log. It never changes: each entry makes a new one. */
export interface Table extends StoredGame {
  readonly match: Match;
  readonly sitters: readonly (Sitter | null)[];
  readonly seq: number;
  readonly result: OnlineResult | null;
  readonly next: string | null;
}

/** Lets other games go on between slices of a long log. */
export async function replayTable({ head, log }: StoredGame): Promise<Table> {
  const match = GAME_KINDS[head.game].start(head.rules);
  let table: Table = { head, log: [], match, sitters: [null, null], seq: 0, result: match.result, next: null };
  let sliceStart = performance.now();
  for (const entry of log) {
    table = tableAfter(table, entry);
    if (performance.now() - sliceStart > REPLAY_SLICE_MS) sliceStart = await nextTurn().then(() => performance.now());
  }
  return table;
}

/** Throws if the referee refuses the entry. */
export function tableAfter(table: Table, entry: Entry): Table {
  return { ...table, ...changeBy(table, entry), log: [...table.log, entry] };
}

function changeBy({ match, sitters, seq }: Table, { seat, action }: Entry): Partial<Table> {
  const playedOn = (next: Match): Partial<Table> => ({ match: next, result: next.result });
  switch (action.type) {
    case "sit":
      return { sitters: sitters.with(seat, { tokenHash: action.tokenHash, name: action.name, wantsRematch: false }) };
    case "play":
      return { ...playedOn(match.after(action.event)), seq: seq + 1 };
    case "resign":
      return playedOn(match.afterResignation(seat));
    case "claim":
      return { match: match.afterResignation(otherSeat(seat)), result: { winner: seat, reason: "abandoned" } };
    case "rematch":
      return { sitters: sitters.with(seat, { ...sitters[seat]!, wantsRematch: true }), next: action.next };
  }
}

export function phaseOf({ match, sitters }: Table): "waiting" | Match["phase"] {
  return match.phase !== "over" && sitters.includes(null) ? "waiting" : match.phase;
}

export function awaits(table: Table, seat: Seat): boolean {
  return phaseOf(table) !== "waiting" && table.match.awaits(seat);
}

/** The seat that has done its part, and can do nothing until the other one acts. */
export function keptWaiting(table: Table): Seat | null {
  return SEATS.find((seat) => !awaits(table, seat) && awaits(table, otherSeat(seat))) ?? null;
}

export function lastActive({ log }: Table): number {
  return log.at(-1)!.at;
}
