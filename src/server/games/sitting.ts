import { setImmediate as nextTurn } from "node:timers/promises";
import { otherSeat, SEATS, type Seat } from "../../core/seat.js";
import type { OnlineResult } from "../../wire/games.js";
import type { Entry, GameHead, StoredGame } from "../store/store.js";
import { huntKind } from "./hunt-referee.js";
import type { GameKind, Referee } from "./referee.js";
import { seaKind } from "./sea-referee.js";

export const GAME_KINDS: Readonly<Record<GameHead["game"], GameKind>> = { sea: seaKind, hunt: huntKind };

const REPLAY_SLICE_MS = 2;

export interface Sitter {
  readonly tokenHash: string;
  readonly name: string;
  readonly wantsRematch: boolean;
}

/** A game and its two seats, rebuilt from the log. It never changes: each entry makes a new one. */
export interface Sitting extends StoredGame {
  readonly referee: Referee;
  readonly sitters: readonly (Sitter | null)[];
  readonly seq: number;
  readonly result: OnlineResult | null;
  readonly next: string | null;
}

/** Lets other games go on between slices of a long log. */
export async function replaySitting({ head, log }: StoredGame): Promise<Sitting> {
  const referee = GAME_KINDS[head.game].start(head.rules);
  let sitting: Sitting = { head, log: [], referee, sitters: [null, null], seq: 0, result: referee.result, next: null };
  let sliceStart = performance.now();
  for (const entry of log) {
    sitting = sittingAfter(sitting, entry);
    if (performance.now() - sliceStart > REPLAY_SLICE_MS) sliceStart = await nextTurn().then(() => performance.now());
  }
  return sitting;
}

/** Throws if the referee refuses the entry. */
export function sittingAfter(sitting: Sitting, entry: Entry): Sitting {
  return { ...sitting, ...changeBy(sitting, entry), log: [...sitting.log, entry] };
}

function changeBy({ referee, sitters, seq }: Sitting, { seat, action }: Entry): Partial<Sitting> {
  const playedOn = (next: Referee): Partial<Sitting> => ({ referee: next, result: next.result });
  switch (action.type) {
    case "sit":
      return { sitters: sitters.with(seat, { tokenHash: action.tokenHash, name: action.name, wantsRematch: false }) };
    case "play":
      return { ...playedOn(referee.after(action.event)), seq: seq + 1 };
    case "resign":
      return playedOn(referee.afterResignation(seat));
    case "claim":
      return { referee: referee.afterResignation(otherSeat(seat)), result: { winner: seat, reason: "abandoned" } };
    case "rematch":
      return { sitters: sitters.with(seat, { ...sitters[seat]!, wantsRematch: true }), next: action.next };
  }
}

export function phaseOf({ referee, sitters }: Sitting): "waiting" | Referee["phase"] {
  return referee.phase !== "over" && sitters.includes(null) ? "waiting" : referee.phase;
}

export function awaits(sitting: Sitting, seat: Seat): boolean {
  return phaseOf(sitting) !== "waiting" && sitting.referee.awaits(seat);
}

/** The seat that has done its part, and can do nothing until the other one acts. */
export function keptWaiting(sitting: Sitting): Seat | null {
  return SEATS.find((seat) => !awaits(sitting, seat) && awaits(sitting, otherSeat(seat))) ?? null;
}

export function lastActive({ log }: Sitting): number {
  return log.at(-1)!.at;
}
