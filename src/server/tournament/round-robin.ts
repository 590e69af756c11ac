import { sumOf } from "../../core/sum.js";
import { Field } from "./field.js";
import { NEED, seatedByNeed, seatedByTable, unmetNeed } from "./first-move.js";
import { cheapestMatching, type Pair } from "./matching.js";
import type { Tournament } from "./tournament.js";

/**
 * An unchanged field follows the circle method, which needs the fewest rounds. After comings and goings it is only a
 * preference: first come as many games as possible, with no side three times running, for those who are owed the most.
 */
export function roundRobinPairs(tournament: Tournament, players: readonly number[]): Pair[] {
  const field = Field.of(tournament, players);
  const open = field.openPairs();
  const turns = players.length - 1 + (players.length % 2);
  const turnOf = ([a, b]: Pair): number => {
    const [first, second] = [players.indexOf(a), players.indexOf(b)];
    return (second === turns ? 2 * first : first + second) % turns;
  };
  const sizes = new Array<number>(turns).fill(0);
  for (const pair of open) sizes[turnOf(pair)]!++;
  const fullest = sizes.indexOf(Math.max(...sizes));
  if (tournament.rounds.every(({ entrants }) => String(entrants) === String(players))) {
    return open.filter((pair) => turnOf(pair) === fullest).map((pair) => seatedByTable(field, pair));
  }

  const owed = new Map(players.map((player) => [player, field.owedTo(player)]));
  const step = players.length;
  const costOf = (pair: Pair): number =>
    step ** 3 * Number(unmetNeed(field, pair) === NEED.twoRunning) -
    step * (owed.get(pair[0])! + owed.get(pair[1])!) +
    Number(turnOf(pair) !== fullest);
  return cheapestMatching(open, costOf).map((pair) => seatedByNeed(field, pair));
}

/** The fewest rounds in which all can meet. */
export function roundRobinRoundsLeft(tournament: Tournament, players: readonly number[]): number {
  const field = Field.of(tournament, players);
  const owed = players.map((player) => field.owedTo(player));
  const boards = Math.max(Math.floor(players.length / 2), 1);
  const needed = Math.max(...owed, Math.ceil(sumOf(owed) / 2 / boards));
  return Math.max(
    Math.min(needed, (tournament.setup.rounds ?? Number.POSITIVE_INFINITY) - tournament.rounds.length),
    0,
  );
}
