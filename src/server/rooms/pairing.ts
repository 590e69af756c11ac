import blossom from "edmonds-blossom-fixed";
import { sumOf } from "../../core/sum.js";
import type { RoomSetup } from "../../wire/rooms.js";
import type { Round } from "./room-state.js";
import { type Careers, careersOf } from "./standings.js";

type Pair = readonly [number, number];

export interface Pairings {
  /** Players' numbers. The first of each pair moves first. */
  readonly pairs: readonly Pair[];
  readonly byes: readonly number[];
}

/** What a Swiss pairing gives up, worst first. Each outweighs the later ones for any usual field. */
const COST = {
  repeat: 1e11,
  byeUnplayed: 1e10,
  byePoint: 1e8,
  thirdFirstMove: 1e6,
  pointGap: 1000,
  secondFirstMove: 300,
};
const GREATEST_COST = 1e14;

/** The next round for `players`, who are listed in the order of joining. */
export function pairRound({ format }: RoomSetup, players: readonly number[], rounds: readonly Round[]): Pairings {
  const careers = careersOf(rounds);
  const pairs = format === "swiss" ? swissPairs(players, careers) : roundRobinPairs(players, careers);
  const unpaired = players.filter((player) => !pairs.some((pair) => pair.includes(player)));
  const keepsTable = format === "round-robin" && rounds.every(({ entrants }) => String(entrants) === String(players));
  const goesFirst = ([a, b]: Pair): boolean => {
    const lead = keepsTable ? 0 : careers(b).balance - careers(a).balance;
    // By the parity of their places alone, everyone in an unchanged field gets half of the first moves, to within one.
    return lead === 0 ? (players.indexOf(a) + players.indexOf(b)) % 2 === 1 : lead > 0;
  };
  return {
    pairs: pairs.map((pair) => (goesFirst(pair) ? pair : [pair[1], pair[0]])),
    // While a latecomer catches up, the others may rest for many rounds, which must not decide a round robin.
    byes: unpaired.filter((player) => format === "swiss" || careers(player).byes === 0),
  };
}

/** The number of the last round, if nobody comes or goes. */
export function lastRound(
  { format, rounds: set }: RoomSetup,
  players: readonly number[],
  rounds: readonly Round[],
): number {
  if (format === "swiss") return set ?? Math.ceil(Math.log2(Math.max((rounds[0]?.entrants ?? players).length, 2)));
  const careers = careersOf(rounds);
  const owed = players.map((player) => unmet(player, players, careers).length);
  const boards = Math.max(Math.floor(players.length / 2), 1);
  const needed = Math.max(...owed, Math.ceil(sumOf(owed) / 2 / boards));
  return Math.min(rounds.length + needed, set ?? Number.POSITIVE_INFINITY);
}

function unmet(player: number, players: readonly number[], careers: Careers): number[] {
  const met = new Set(careers(player).opponents);
  return players.filter((other) => other !== player && !met.has(other));
}

/**
 * An unchanged field follows the circle method, which needs the fewest rounds. After comings and goings it is only a
 * preference: first come as many games as possible, for those who are owed the most.
 */
function roundRobinPairs(players: readonly number[], careers: Careers): Pair[] {
  const owed = new Map(players.map((player) => [player, unmet(player, players, careers)]));
  const open = allPairs(players).filter(([a, b]) => owed.get(a)!.includes(b));
  const turns = players.length - 1 + (players.length % 2);
  const turnOf = ([a, b]: Pair): number => {
    const [first, second] = [players.indexOf(a), players.indexOf(b)];
    return (second === turns ? 2 * first : first + second) % turns;
  };
  const sizes = new Array<number>(turns).fill(0);
  for (const pair of open) sizes[turnOf(pair)]!++;
  const fullest = sizes.indexOf(Math.max(...sizes));
  const urgency = ([a, b]: Pair): number => owed.get(a)!.length + owed.get(b)!.length;
  return bestMatching(open, (pair) => urgency(pair) * players.length + Number(turnOf(pair) === fullest));
}

/** The bye goes to the lowest score among those who have had the fewest, but not to a latecomer. The rest meet the nearest score that they can. */
function swissPairs(players: readonly number[], careers: Careers): Pair[] {
  const bye = Math.max(...players) + 1;
  const lowest = Math.min(...players.map((player) => careers(player).points));
  const cost = ([a, b]: Pair): number => {
    const [one, other] = [careers(a), careers(b)];
    if (b === bye)
      return (
        COST.repeat * one.byes + COST.byePoint * (one.points - lowest) + COST.byeUnplayed * Number(one.played === 0)
      );
    const meetings = one.opponents.filter((opponent) => opponent === b).length;
    const sharedLean = one.balance * other.balance > 0 ? Math.min(Math.abs(one.balance), Math.abs(other.balance)) : 0;
    const lean = sharedLean > 1 ? COST.thirdFirstMove : sharedLean * COST.secondFirstMove;
    return COST.repeat * meetings + lean + COST.pointGap * (one.points - other.points) ** 2;
  };
  const field = players.length % 2 === 0 ? players : [...players, bye];
  return bestMatching(allPairs(field), (pair) => GREATEST_COST - cost(pair)).filter(([, b]) => b !== bye);
}

function allPairs(players: readonly number[]): Pair[] {
  return players.flatMap((a, index) => players.slice(index + 1).map((b): Pair => [a, b]));
}

/** As many of `pairs` as share no player, and of such choices the heaviest. */
export function bestMatching(pairs: readonly Pair[], weigh: (pair: Pair) => number): Pair[] {
  const vertices = new Map([...new Set(pairs.flat())].map((player, vertex) => [player, vertex]));
  const edges = pairs.map((pair) => [vertices.get(pair[0])!, vertices.get(pair[1])!, weigh(pair)]);
  const mates = blossom(edges, true);
  return pairs.filter((_, index) => mates[edges[index]![0]!] === edges[index]![1]);
}
