import { openRecord, type RecordDetails } from "../../../../core/record.js";
import { otherSeat, SEATS, type Seat } from "../../../../core/seat.js";
import { replayNotes } from "../../../../sea/advice/notes.js";
import type { Fleet } from "../../../../sea/fleet.js";
import type { Position } from "../../../../sea/position.js";
import { openBattle } from "../seated.js";

/** One player's shots, and the fleet that they were aimed at where it is known. */
export interface Subject {
  readonly seat: Seat;
  readonly position: Position;
  readonly fleet: Fleet | null;
}

interface Reviewable {
  readonly subjects: readonly Subject[];
  readonly details: RecordDetails;
  /** A review shows both fleets, so a game that is still going on has none. */
  readonly unfinished: boolean;
}

export function openForReview(value: unknown): Reviewable {
  const record = openRecord(value);
  if (record.game === "sea-notes") {
    const { position, details } = replayNotes(record);
    return { subjects: [{ seat: 0, position, fleet: null }], details, unfinished: false };
  }
  const { game, details } = openBattle(record);
  const { rules, turns, fleets } = game;
  const subjects = SEATS.map((seat) => ({
    seat,
    position: { rules, turns: turns[seat] },
    fleet: fleets[otherSeat(seat)],
  }));
  return { subjects, details, unfinished: game.phase !== "over" };
}
