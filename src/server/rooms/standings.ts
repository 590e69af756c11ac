import { otherSeat, SEATS } from "../../core/seat.js";
import { sumOf } from "../../core/sum.js";
import type { RoomFormat, StandingsRow } from "../../wire/rooms.js";
import type { Round } from "./room-state.js";

/** One player's tournament so far. */
export interface Career {
  points: number;
  byes: number;
  played: number;
  /** First moves, less second moves. */
  balance: number;
  /** One entry for each game. */
  readonly opponents: number[];
  readonly beaten: number[];
}

export type Careers = (player: number) => Career;

export function careersOf(rounds: readonly Round[]): Careers {
  const careers: Career[] = [];
  const of = (player: number): Career => {
    careers[player] ??= { points: 0, byes: 0, played: 0, balance: 0, opponents: [], beaten: [] };
    return careers[player];
  };
  for (const { games, byes } of rounds) {
    for (const player of byes) {
      of(player).byes++;
      of(player).points++;
    }
    for (const { players, winner } of games) {
      for (const seat of SEATS) {
        const [career, opponent] = [of(players[seat]!), players[otherSeat(seat)]!];
        career.opponents.push(opponent);
        career.balance += seat === 0 ? 1 : -1;
        if (winner !== undefined) career.played++;
        if (winner !== seat) continue;
        career.points++;
        career.beaten.push(opponent);
      }
    }
  }
  return of;
}

type Score = Pick<StandingsRow, "player" | "place" | "points" | "tieBreak" | "wins" | "played">;

/** Best first: by points, then Sonneborn–Berger in a round robin or Buchholz in a Swiss, then wins. */
export function rank(format: RoomFormat, players: readonly number[], careers: Careers): Score[] {
  const scores = players.map((player) => {
    const { points, played, opponents, beaten } = careers(player);
    const counted = format === "swiss" ? [...new Set(opponents)] : beaten;
    const tieBreak = sumOf(counted.map((opponent) => careers(opponent).points));
    return { player, points, tieBreak, wins: beaten.length, played };
  });
  const order = (a: Omit<Score, "place">, b: Omit<Score, "place">): number =>
    b.points - a.points || b.tieBreak - a.tieBreak || b.wins - a.wins;
  scores.sort(order);
  return scores.map((score) => ({ place: 1 + scores.findIndex((other) => order(other, score) === 0), ...score }));
}
