import type { ErrorData } from "../../core/errors.js";
import { otherSeat, type Seat } from "../../core/seat.js";
import { sumOf } from "../../core/sum.js";
import type { Game } from "../game.js";
import { emptyPosition, type Position, unshotCells } from "../position.js";
import { fullSalvo } from "../rules.js";
import { shotsIn } from "./play.js";
import { asRate, averageOf, type Mean, meanOf, type Rate, type Summary, summaryOf } from "./statistics.js";

/** How one shooter did against one fleet. */
export interface Score {
  readonly shots: number;
  readonly turns: number;
  readonly forfeited: boolean;
}

/** What a bot did wrong. */
export interface BotFault {
  readonly reason: ErrorData;
  /** What it wrote, if it wrote anything. */
  readonly reply?: string;
}

/** Why a game ended early, and whose fault it was. */
export interface Forfeit extends BotFault {
  readonly seat: Seat;
}

export interface ShootingResult {
  readonly shots: Summary;
  readonly turns: Summary;
  readonly forfeits: number;
}

/** One shooter against another on the same fleets. */
export interface Comparison {
  /** The first one's shots less the second one's. */
  readonly difference: Mean;
  /** How often the first one needs fewer shots. A tie counts as half. */
  readonly winRate: Rate;
}

/** Shooters by placers. Shooters and placers are given by their indexes. */
export interface ShootingTable {
  readonly rows: readonly {
    readonly byPlacer: readonly ShootingResult[];
    readonly average: { readonly shots: Mean; readonly turns: Mean };
  }[];
  readonly pairs: readonly {
    readonly shooters: readonly [number, number];
    readonly byPlacer: readonly Comparison[];
    readonly average: Comparison;
  }[];
}

/** What the statistics need of a whole game. */
export interface Bout {
  readonly first: Seat;
  readonly winner: Seat;
  readonly forfeited: boolean;
  /** The winner's shots. */
  readonly shots: number;
}

export interface DuelResult {
  readonly wins: readonly [number, number];
  readonly forfeits: readonly [number, number];
  /** Of seat 0. */
  readonly winRate: Rate;
  /** Of whoever moved first. */
  readonly firstMoverWinRate: Rate;
  /** The winner's shots in the games that were played out. Null if none was. */
  readonly shots: Summary | null;
}

/** One player's results in a round robin of duels. */
export interface DuelStanding {
  readonly player: number;
  /** Players with equal wins share one. */
  readonly place: number;
  readonly wins: number;
  readonly forfeits: number;
  /** The average over its opponents. */
  readonly winRate: Rate;
}

/** A forfeit scores as the worst game possible, every cell shot, so that giving up a hard game never pays. */
export function scoreOf({ rules, turns }: Position, forfeited: boolean): Score {
  if (!forfeited) return { shots: shotsIn(turns), turns: turns.length, forfeited };
  const shots = unshotCells(emptyPosition(rules)).length;
  return { shots, turns: Math.ceil(shots / fullSalvo(rules)), forfeited };
}

export function shootingResultOf(scores: readonly Score[]): ShootingResult {
  return {
    shots: summaryOf(scores.map(({ shots }) => shots)),
    turns: summaryOf(scores.map(({ turns }) => turns)),
    forfeits: scores.filter(({ forfeited }) => forfeited).length,
  };
}

/** `scores[shooter][placer][game]`, where all the shooters met the same fleet in the same game of a placer. */
export function tableOf(scores: readonly (readonly (readonly Score[])[])[]): ShootingTable {
  const rows = scores.map((row) => {
    const byPlacer = row.map(shootingResultOf);
    const average = (of: "shots" | "turns"): Mean => averageOf(byPlacer.map((standing) => standing[of]));
    return { byPlacer, average: { shots: average("shots"), turns: average("turns") } };
  });
  const pairs = pairsOf(scores.length).map((shooters) => {
    const byPlacer = scores[shooters[0]]!.map((games, placer) => compare(games, scores[shooters[1]]![placer]!));
    const average = (of: keyof Comparison): Mean => averageOf(byPlacer.map((comparison) => comparison[of]));
    return { shooters, byPlacer, average: { difference: average("difference"), winRate: asRate(average("winRate")) } };
  });
  return { rows, pairs };
}

/** Every two of `count` indexes, the later one first: levels are listed weakest first. */
export function pairsOf(count: number): [number, number][] {
  return Array.from({ length: count }, (_, later) =>
    Array.from({ length: later }, (_, earlier): [number, number] => [later, earlier]),
  ).flat();
}

export function boutOf({ first, winner, turns, events }: Game): Bout {
  return { first, winner: winner!, forfeited: events.at(-1)?.type === "resign", shots: shotsIn(turns[winner!]) };
}

export function duelResultOf(bouts: readonly Bout[]): DuelResult {
  const wins = (seat: Seat): Bout[] => bouts.filter(({ winner }) => winner === seat);
  const forfeits = (seat: Seat): number => wins(otherSeat(seat)).filter(({ forfeited }) => forfeited).length;
  const playedOut = bouts.filter(({ forfeited }) => !forfeited);
  return {
    wins: [wins(0).length, wins(1).length],
    forfeits: [forfeits(0), forfeits(1)],
    winRate: asRate(meanOf(bouts.map(({ winner }) => Number(winner === 0)))),
    firstMoverWinRate: asRate(meanOf(bouts.map(({ winner, first }) => Number(winner === first)))),
    shots: playedOut.length > 0 ? summaryOf(playedOut.map(({ shots }) => shots)) : null,
  };
}

/** The strongest first. `pairings[i]` holds the players of `results[i]` by seat, and all are equally long. */
export function rankingOf(pairings: readonly (readonly number[])[], results: readonly DuelResult[]): DuelStanding[] {
  const standings = [...new Set(pairings.flat())].map((player) => {
    const own = results.flatMap(({ wins, forfeits, winRate }, index) => {
      const seat = pairings[index]!.indexOf(player);
      const rate = { ...winRate, mean: wins[seat]! / winRate.games };
      return seat < 0 ? [] : { wins: wins[seat]!, forfeits: forfeits[seat]!, rate };
    });
    const total = (of: "wins" | "forfeits"): number => sumOf(own.map((match) => match[of]));
    return {
      player,
      wins: total("wins"),
      forfeits: total("forfeits"),
      winRate: asRate(averageOf(own.map(({ rate }) => rate))),
    };
  });
  return standings
    .map((standing) => ({ place: 1 + standings.filter(({ wins }) => wins > standing.wins).length, ...standing }))
    .sort((a, b) => a.place - b.place || a.player - b.player);
}

function compare(first: readonly Score[], second: readonly Score[]): Comparison {
  const gaps = first.map(({ shots }, game) => shots - second[game]!.shots);
  return { difference: meanOf(gaps), winRate: asRate(meanOf(gaps.map((gap) => (1 - Math.sign(gap)) / 2))) };
}
