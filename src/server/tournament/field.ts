import { allPairs, type Pair } from "./matching.js";
import { gamesByPair, restingIn, type Tournament } from "./tournament.js";

/** What a pairing must know of one player's earlier rounds. */
interface Past {
  readonly met: readonly number[];
  readonly rests: number;
  /** For each game in turn, 1 for moving first and -1 for moving second. Empty where each pair plays both sides. */
  readonly sides: readonly number[];
}

const NEWCOMER: Past = { met: [], rests: 0, sides: [] };

/** The players to be paired, with their pasts. It never changes, so that later rounds can be tried out on it. */
export class Field {
  /** In the order of joining. */
  readonly players: readonly number[];
  readonly #pasts: ReadonlyMap<number, Past>;
  readonly #hasSides: boolean;

  private constructor(players: readonly number[], pasts: ReadonlyMap<number, Past>, hasSides: boolean) {
    this.players = players;
    this.#pasts = pasts;
    this.#hasSides = hasSides;
  }

  static of({ setup, rounds }: Tournament, players: readonly number[]): Field {
    const legs = gamesByPair(setup);
    return rounds.reduce(
      (field, round) => {
        const pairs = round.games.flatMap(({ players: [a, b] }, index): Pair[] => (index % legs ? [] : [[a!, b!]]));
        return field.after(pairs, restingIn(round));
      },
      new Field(players, new Map(), legs === 1),
    );
  }

  /** The first of each pair moves first. */
  after(pairs: readonly Pair[], resting: readonly number[]): Field {
    const pasts = new Map(this.#pasts);
    const play = (player: number, opponent: number, side: number): void => {
      const { met, rests, sides } = this.pastOf(player);
      pasts.set(player, { met: [...met, opponent], rests, sides: this.#hasSides ? [...sides, side] : sides });
    };
    for (const [first, second] of pairs) {
      play(first, second, 1);
      play(second, first, -1);
    }
    for (const player of resting) pasts.set(player, { ...this.pastOf(player), rests: this.pastOf(player).rests + 1 });
    return new Field(this.players, pasts, this.#hasSides);
  }

  pastOf(player: number): Past {
    return this.#pasts.get(player) ?? NEWCOMER;
  }

  /** The pairs that have yet to meet. */
  openPairs(): Pair[] {
    return allPairs(this.players).filter(([a, b]) => !this.pastOf(a).met.includes(b));
  }

  /** How many of the field this player has yet to meet. */
  owedTo(player: number): number {
    const { met } = this.pastOf(player);
    return this.players.filter((other) => other !== player && !met.includes(other)).length;
  }
}
