import { otherSeat, SEATS } from "../../core/seat.js";
import { sumOf } from "../../core/sum.js";
import type { StandingsRow } from "../../wire/rooms.js";
import { gamesByPair, type Round, restingIn, type Tournament } from "./tournament.js";

export type Score = Pick<StandingsRow, "player" | "place" | "points" | "tieBreak" | "wins" | "played">;

/** What one player has done, in the games that somebody won. */
interface Career {
  points: number;
  played: number;
  /** One entry for each round played. */
  readonly opponents: number[];
  /** One entry for each game won. */
  readonly beaten: number[];
  /** The rounds that went by without the player, since their last game or bye. */
  missed: number;
}

const hasResult = ({ games }: Round): boolean => games.some(({ winner }) => typeof winner === "number");

function careersIn({ setup, rounds }: Tournament, players: readonly number[]): Map<number, Career> {
  const everyone = new Set([...players, ...rounds.flatMap(({ entrants }) => entrants)]);
  const careers = new Map<number, Career>(
    [...everyone].map((player) => [player, { points: 0, played: 0, opponents: [], beaten: [], missed: 0 }]),
  );
  for (const round of rounds.filter(hasResult)) {
    const entrants = new Set(round.entrants);
    for (const [player, career] of careers) if (!entrants.has(player)) career.missed++;
    for (const player of setup.format === "swiss" ? restingIn(round) : []) {
      const career = careers.get(player)!;
      career.points += gamesByPair(setup);
      career.missed = 0;
    }
    const opponents = new Map<Career, number>();
    for (const { players: pair, winner } of round.games) {
      for (const seat of typeof winner === "number" ? SEATS : []) {
        const [career, opponent] = [careers.get(pair[seat]!)!, pair[otherSeat(seat)]!];
        opponents.set(career, opponent);
        career.played++;
        career.missed = 0;
        if (winner !== seat) continue;
        career.points++;
        career.beaten.push(opponent);
      }
    }
    for (const [career, opponent] of opponents) career.opponents.push(opponent);
  }
  return careers;
}

/**
 * Best first: by points, then Sonneborn–Berger in a round robin or Buchholz in a Swiss, then wins. A game that nobody won was
 * not played, and a round with no result did not take place.
 */
export function standingsOf(tournament: Tournament, players: readonly number[]): Score[] {
  const careers = careersIn(tournament, players);
  const rounds = tournament.rounds.filter(hasResult).length;
  const draw = gamesByPair(tournament.setup) / 2;

  const sonnebornBerger = ({ beaten }: Career): number => sumOf(beaten.map((other) => careers.get(other)!.points));
  // Unplayed rounds follow article 16 of FIDE's tie-break rules of 2026.
  const buchholz = ({ points, opponents }: Career): number => {
    const met = opponents.map((other) => careers.get(other)!).map((other) => other.points + draw * other.missed);
    return sumOf(met) + (rounds - opponents.length) * Math.min(points, draw * rounds);
  };
  const tieBreakOf = tournament.setup.format === "swiss" ? buchholz : sonnebornBerger;

  const scores = players.map((player) => {
    const career = careers.get(player)!;
    const { points, beaten, played } = career;
    return { player, points, tieBreak: tieBreakOf(career), wins: beaten.length, played };
  });
  const order = (a: Omit<Score, "place">, b: Omit<Score, "place">): number =>
    b.points - a.points || b.tieBreak - a.tieBreak || b.wins - a.wins;
  scores.sort(order);
  return scores.map((score) => ({ place: 1 + scores.findIndex((other) => order(other, score) === 0), ...score }));
}
