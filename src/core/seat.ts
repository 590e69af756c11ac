import { checkChoice } from "./arguments.js";

/** One of the two players of a game. */
export type Seat = 0 | 1;

export const SEATS = [0, 1] as const;

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export function checkSeat(seat: Seat, name = "seat"): void {
  checkChoice(name, SEATS, seat);
}
