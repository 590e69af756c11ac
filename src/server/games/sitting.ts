import { setImmediate as nextTurn } from "node:timers/promises";
import { KletkaError } from "../../core/errors.js";
import { otherSeat, SEATS, type Seat } from "../../core/seat.js";
import type { OnlineResult } from "../../wire/games.js";
import type { Entry, GameHead, StoredGame } from "../store/store.js";
import { huntKind } from "./hunt-referee.js";
import type { Judge } from "./judge.js";
import type { GameKind, Referee } from "./referee.js";
import { seaKind } from "./sea-referee.js";
import { puzzleJudge } from "./solitaire-judge.js";

export const GAME_KINDS: Readonly<Record<GameHead["game"], GameKind>> = { sea: seaKind, hunt: huntKind };

/** The tasks that a race may have, by their names in a set's file. */
export const JUDGES: Readonly<Record<string, Judge>> = { puzzle: puzzleJudge };

const REPLAY_SLICE_MS = 2;

export interface Sitter {
  readonly tokenHash: string;
  readonly name: string;
  readonly wantsRematch: boolean;
}

/** A game and its two seats, rebuilt from the log. It never changes: each entry makes a new one. */
export interface Sitting {
  readonly head: GameHead;
  /** The length of the log, and the time of its last entry. */
  readonly entries: number;
  readonly lastActive: number;
  readonly referee: Referee;
  readonly sitters: readonly (Sitter | null)[];
  readonly seq: number;
  readonly result: OnlineResult | null;
  /** The resignation or the claim that ended it, since one whose reply was lost may be sent again. */
  readonly endedBy: { readonly seat: Seat; readonly type: "resign" | "claim" } | null;
  readonly next: string | null;
  readonly declinedBy: Seat | null;
  readonly spectatorHashes: readonly string[];
  readonly held: boolean;
  /** When the present wait for a fleet or a move began. */
  readonly waitingSince: number;
  /** By seat, the milliseconds on the clock at that moment. Empty with no clock. */
  readonly timeLeft: readonly number[];
}

/** A game's head and first entries, with `sitters` in their seats. */
export function seatedGame(
  head: GameHead,
  sitters: readonly (Omit<Sitter, "wantsRematch"> | null)[],
  at: number,
): StoredGame {
  const log = SEATS.flatMap((seat): Entry[] => {
    const sitter = sitters[seat];
    return sitter ? [{ at, seat, action: { type: "sit", tokenHash: sitter.tokenHash, name: sitter.name } }] : [];
  });
  return { head, log };
}

/** Lets other games go on between slices of a long log. */
export async function replaySitting({ head, log }: StoredGame): Promise<Sitting> {
  const referee = GAME_KINDS[head.game].start(head.rules);
  const { clock, held = false } = head.terms;
  let sitting: Sitting = {
    head,
    entries: 0,
    lastActive: 0,
    endedBy: null,
    referee,
    sitters: [null, null],
    seq: 0,
    result: referee.result,
    next: null,
    declinedBy: null,
    spectatorHashes: [],
    held,
    waitingSince: 0,
    timeLeft: clock ? SEATS.map(() => 1000 * clock.seconds) : [],
  };
  let sliceStart = performance.now();
  for (const entry of log) {
    sitting = sittingAfter(sitting, entry);
    if (performance.now() - sliceStart > REPLAY_SLICE_MS) sliceStart = await nextTurn().then(() => performance.now());
  }
  return sitting;
}

/** Throws if the referee refuses the entry. */
export function sittingAfter(sitting: Sitting, entry: Entry): Sitting {
  const next = { ...sitting };
  next.entries++;
  next.lastActive = entry.at;
  next.timeLeft = timeLeftAfter(sitting, entry);
  // A second spread would take V8's slow path.
  return Object.assign(next, changeBy(sitting, entry));
}

function changeBy(sitting: Sitting, { at, seat, action }: Entry): Partial<Sitting> {
  const { referee, sitters, seq } = sitting;
  const wonBy = (winner: Seat | null, reason: string): Partial<Sitting> => {
    if (sitting.result) throw new KletkaError("game-over");
    return {
      referee: winner === null ? referee : referee.afterResignation(otherSeat(winner)),
      result: { winner, reason },
    };
  };
  switch (action.type) {
    case "sit": {
      const sitter = { tokenHash: action.tokenHash, name: action.name, wantsRematch: false };
      return { sitters: sitters.with(seat, sitter), waitingSince: at };
    }
    case "start":
      return { held: false, waitingSince: at };
    case "play": {
      const next = referee.after(action.event);
      return { referee: next, result: next.result, seq: seq + 1, waitingSince: at };
    }
    case "resign":
      return { ...wonBy(otherSeat(seat), "resigned"), endedBy: { seat, type: "resign" } };
    case "claim":
      return { ...wonBy(seat, "abandoned"), endedBy: { seat, type: "claim" } };
    case "end":
      return wonBy(action.winner, action.reason);
    case "rematch":
      return {
        sitters: sitters.with(seat, { ...sitters[seat]!, wantsRematch: true }),
        next: action.next,
        declinedBy: null,
      };
    case "no-rematch":
      return {
        sitters: sitters.map((sitter) => sitter && { ...sitter, wantsRematch: false }),
        declinedBy: sitters[seat]!.wantsRematch ? null : seat,
      };
    case "spectators":
      return { spectatorHashes: [...sitting.spectatorHashes, action.tokenHash] };
  }
}

function timeLeftAfter(sitting: Sitting, { seat, action }: Entry): readonly number[] {
  if (action.spent === undefined) return sitting.timeLeft;
  const left = timeLeftAt(sitting, action.spent);
  const isMove = action.type === "play" && sitting.referee.phase === "playing";
  return isMove ? left.with(seat, left[seat]! + 1000 * sitting.head.terms.clock!.increment) : left;
}

/** The clocks once the present wait has lasted `spent` milliseconds. */
export function timeLeftAt(sitting: Sitting, spent: number): number[] {
  return sitting.timeLeft.map((left, seat) => (isTimed(sitting, seat as Seat) ? Math.max(left - spent, 0) : left));
}

/** Whether this seat's clock runs. While fleets are placed, both may. */
export function isTimed(sitting: Sitting, seat: Seat): boolean {
  return sitting.timeLeft.length > 0 && awaits(sitting, seat);
}

export function phaseOf({ referee, sitters, result }: Sitting): "waiting" | Referee["phase"] {
  return result ? "over" : sitters.includes(null) ? "waiting" : referee.phase;
}

export function awaits({ referee, sitters, result, held }: Sitting, seat: Seat): boolean {
  return !result && !held && !sitters.includes(null) && referee.awaits(seat);
}

/** The seat that has done its part, and can do nothing until the other one acts. */
export function keptWaiting(sitting: Sitting): Seat | null {
  return SEATS.find((seat) => !awaits(sitting, seat) && awaits(sitting, otherSeat(seat))) ?? null;
}
