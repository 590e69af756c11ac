import { createRandom, type Random } from "../../core/random.js";
import { sumOf } from "../../core/sum.js";
import { Field } from "./field.js";
import { NEED, seatedByNeed, unmetNeed } from "./first-move.js";
import { cheapestMatching, type Pair } from "./matching.js";
import { standingsOf } from "./standings.js";
import type { Tournament } from "./tournament.js";

/** In an odd field, the bye is one more opponent. */
const BYE = -1;

/** What a pairing gives up, worst first. Each outweighs the later ones for any usual field. */
const COST = { thirdRunning: 1e12, byeUnplayed: 1e10, byePoint: 1e8, threeAhead: 1e6, pointGap: 1000, lesserNeed: 150 };

/**
 * The look-ahead plays the coming rounds out at random. `pairs` bounds its work, and so the wait for every other game:
 * it is the pairs that all of one round's play-outs may weigh.
 */
const LOOK_AHEAD = { rounds: 10, candidates: 40, playOuts: 30, pairs: 150_000 };

/** How the rounds ahead go: how many are lost for want of new opponents, and how many get a side a third time running. */
interface Outlook {
  readonly lost: number;
  readonly thirds: number;
}

const CLEAR: Outlook = { lost: 0, thirds: 0 };
const worseBy = (a: Outlook, b: Outlook): number => a.lost - b.lost || a.thirds - b.thirds;

/** Nobody meets twice, and nobody gets another bye while someone has had fewer. */
function allowedPairs(field: Field): Pair[] {
  const rests = (player: number): number => field.pastOf(player).rests;
  const fewest = Math.min(...field.players.map(rests));
  const due = field.players.length % 2 === 0 ? [] : field.players.filter((player) => rests(player) === fewest);
  return [...field.openPairs(), ...due.map((player): Pair => [player, BYE])];
}

const seatsAll = ({ players }: Field, round: readonly Pair[]): boolean => 2 * round.length >= players.length;
const isThird = (field: Field, pair: Pair): boolean => unmetNeed(field, pair) === NEED.twoRunning;
const gamesOf = (field: Field, round: readonly Pair[]): Pair[] =>
  round.filter(([, b]) => b !== BYE).map((pair) => seatedByNeed(field, pair));
const fieldAfter = (field: Field, round: readonly Pair[]): Field =>
  field.after(
    gamesOf(field, round),
    round.flatMap(([a, b]) => (b === BYE ? a : [])),
  );

/** The field can last no longer than this: each round takes a new opponent for everyone but the one with the bye. */
function roundsAllowed(field: Field): number {
  const { players } = field;
  if (players.length < 2) return 0;
  const owed = players.map((player) => field.owedTo(player));
  return players.length % 2 === 0 ? Math.min(...owed) : Math.floor(sumOf(owed) / (players.length - 1));
}

/** While everyone has half the field still to meet, a round exists, by Dirac's theorem. The margin leaves a choice of sides. */
function hasRoomFor(field: Field, rounds: number): boolean {
  return field.players.every((player) => field.owedTo(player) - rounds > field.players.length / 2 + 1);
}

/** Tries out futures of one field, repeatably and within one allowance of work. */
class LookAhead {
  readonly #random: Random = createRandom(0);
  #pairsLeft: number = LOOK_AHEAD.pairs;

  get isSpent(): boolean {
    return this.#pairsLeft <= 0;
  }

  /** The cheapest round once each pair's cost is blurred by up to `blur`. */
  match(field: Field, costOf: (pair: Pair) => number, blur: number): Pair[] {
    const pairs = allowedPairs(field);
    this.#pairsLeft -= pairs.length;
    return cheapestMatching(pairs, (pair) => costOf(pair) + Math.floor(blur * this.#random.float()));
  }

  /** The best outlook found for so many rounds. */
  outlook(field: Field, rounds: number, playOuts: number): Outlook {
    if (rounds === 0 || hasRoomFor(field, rounds)) return CLEAR;
    let best = this.#playOut(field, rounds);
    for (let tries = 1; tries < playOuts && worseBy(best, CLEAR) > 0 && !this.isSpent; tries++) {
      const outlook = this.#playOut(field, rounds);
      if (worseBy(outlook, best) < 0) best = outlook;
    }
    return best;
  }

  #playOut(start: Field, rounds: number): Outlook {
    let [field, thirds] = [start, 0];
    for (let done = 0; done < Math.min(rounds, LOOK_AHEAD.rounds); done++) {
      // Half the time sides are ignored, since the only way to the end may pass through a third.
      const weight = this.#random.int(2) * COST.thirdRunning;
      const round = this.match(field, (pair) => weight * Number(isThird(field, pair)), COST.pointGap);
      if (!seatsAll(field, round)) return { lost: rounds - done, thirds };
      thirds += round.filter((pair) => isThird(field, pair)).length;
      field = fieldAfter(field, round);
    }
    return { lost: 0, thirds };
  }
}

/** As set, or else enough for one player to be left unbeaten, but no more than the field could last. */
function roundsWanted({ setup, rounds }: Tournament, field: Field): number {
  const entrants = new Set([...field.players, ...rounds.flatMap((round) => round.entrants)]).size;
  const planned = setup.rounds ?? Math.ceil(Math.log2(Math.max(entrants, 2)));
  return Math.max(Math.min(planned - rounds.length, roundsAllowed(field)), 0);
}

/** The rounds that can still be played with no rematch. */
export function swissRoundsLeft(tournament: Tournament, players: readonly number[]): number {
  const field = Field.of(tournament, players);
  const wanted = roundsWanted(tournament, field);
  if (tournament.rounds.length === 0) return wanted;
  return wanted - new LookAhead().outlook(field, wanted, LOOK_AHEAD.playOuts).lost;
}

/**
 * The nearest scores meet, and the bye goes to the lowest score but not to a latecomer. Where that would leave a later round
 * with no new opponents, or force a side three times running, ever less exact pairings are tried.
 */
export function swissPairs(tournament: Tournament, players: readonly number[]): Pair[] {
  const field = Field.of(tournament, players);
  const costOf = costsIn(tournament, field);
  const later = Math.max(roundsWanted(tournament, field) - 1, 0);
  const search = new LookAhead();
  const tried = new Set<string>();
  let best: { round: Pair[]; outlook: Outlook } | undefined;
  for (let attempt = 0; attempt < LOOK_AHEAD.candidates && !search.isSpent; attempt++) {
    const round = search.match(field, costOf, attempt === 0 ? 0 : blurFor(attempt));
    if (tried.has(String(round))) continue;
    tried.add(String(round));
    const { lost, thirds } = search.outlook(fieldAfter(field, round), later, LOOK_AHEAD.playOuts);
    const outlook = { lost, thirds: thirds + round.filter((pair) => isThird(field, pair)).length };
    if (!best || worseBy(outlook, best.outlook) < 0) best = { round, outlook };
    if (worseBy(outlook, CLEAR) === 0) break;
  }
  return gamesOf(field, best!.round);
}

/** It grows from a point's worth, and by half way outweighs every cost. */
function blurFor(attempt: number): number {
  const most = 10 * COST.thirdRunning;
  return COST.pointGap * (most / COST.pointGap) ** (Math.min((2 * attempt) / LOOK_AHEAD.candidates, 1) ** 2);
}

function costsIn(tournament: Tournament, field: Field): (pair: Pair) => number {
  const points = new Map(standingsOf(tournament, field.players).map((score) => [score.player, score.points]));
  const lowest = Math.min(...points.values());
  return ([a, b]) => {
    if (b === BYE) {
      return COST.byePoint * (points.get(a)! - lowest) + COST.byeUnplayed * Number(field.pastOf(a).met.length === 0);
    }
    const need = unmetNeed(field, [a, b]);
    const sides =
      need === NEED.twoRunning ? COST.thirdRunning : need === NEED.twoBehind ? COST.threeAhead : need * COST.lesserNeed;
    return sides + COST.pointGap * (points.get(a)! - points.get(b)!) ** 2;
  };
}
