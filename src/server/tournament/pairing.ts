import type { RoomFormat } from "../../wire/rooms.js";
import type { Pair } from "./matching.js";
import { roundRobinPairs, roundRobinRoundsLeft } from "./round-robin.js";
import { swissPairs, swissRoundsLeft } from "./swiss.js";
import type { Tournament } from "./tournament.js";

/** `players` are those who would be paired now, in the order of joining. */
interface Format {
  /** The next round's pairs. The first of each moves first. */
  pairs(tournament: Tournament, players: readonly number[]): Pair[];
  /** The rounds still to start, if nobody comes or goes. Results play no part in it. */
  roundsLeft(tournament: Tournament, players: readonly number[]): number;
}

export const FORMATS: Readonly<Record<RoomFormat, Format>> = {
  "round-robin": { pairs: roundRobinPairs, roundsLeft: roundRobinRoundsLeft },
  swiss: { pairs: swissPairs, roundsLeft: swissRoundsLeft },
};
