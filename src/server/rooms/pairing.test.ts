import { expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { bestMatching, lastRound, pairRound } from "./pairing.js";
import { careersOf, rank } from "./standings.js";

const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** Plays a tournament with random results. `fieldAt` gives the players of each round. */
function playOut(setup, fieldAt, random) {
  const rounds = [];
  for (let players = fieldAt(0); rounds.length < lastRound(setup, players, rounds); players = fieldAt(rounds.length)) {
    const { pairs, byes } = pairRound(setup, players, rounds);
    const seated = [...pairs.flat(), ...byes];
    expect(pairs.length).toBeGreaterThan(0);
    expect(new Set(seated).size).toBe(seated.length);
    rounds.push({ entrants: players, byes, games: pairs.map((pair) => ({ players: pair, winner: random.int(2) })) });
  }
  return { rounds, careers: careersOf(rounds) };
}

test("the matching is as large and as heavy as the best that brute force finds", () => {
  const random = createRandom(1);
  for (let trial = 0; trial < 300; trial++) {
    const all = upTo(9).flatMap((b) => upTo(b).map((a) => [a, b]));
    const weights = new Map(all.filter(() => random.int(2)).map((pair) => [pair, random.int(20)]));
    const worth = (pair) => 1000 + weights.get(pair);
    const best = ([first, ...rest]) =>
      first
        ? Math.max(best(rest), worth(first) + best(rest.filter((pair) => !pair.some((end) => first.includes(end)))))
        : 0;
    const found = bestMatching([...weights.keys()], (pair) => weights.get(pair));
    expect(found.reduce((sum, pair) => sum + worth(pair), 0)).toBe(best([...weights.keys()]));
  }
});

test.each([2, 3, 4, 5, 6, 7, 12, 13, 40])("in a round robin of %i all meet once, in the fewest rounds", (size) => {
  const { rounds, careers } = playOut({ format: "round-robin", rounds: null }, () => upTo(size), createRandom(size));
  expect(rounds).toHaveLength(size - 1 + (size % 2));
  for (const player of upTo(size)) {
    const { opponents, byes, balance } = careers(player);
    expect(opponents.toSorted((a, b) => a - b)).toEqual(upTo(size).toSpliced(player, 1));
    expect([byes, Math.abs(balance)]).toEqual([size % 2, 1 - (size % 2)]);
  }
});

test("in a round robin a latecomer meets everyone who stays, and nobody gets two byes", () => {
  const random = createRandom(2);
  for (let trial = 0; trial < 100; trial++) {
    const [size, comes, goes] = [5 + random.int(8), 1 + random.int(3), 1 + random.int(3)];
    const fieldAt = (round) => upTo(size + Number(round >= comes)).slice(Number(round >= goes));
    const { careers } = playOut({ format: "round-robin", rounds: null }, fieldAt, random);
    const stayed = fieldAt(9);
    for (const player of stayed) {
      const { opponents, byes, balance } = careers(player);
      expect(opponents.filter((other) => other > 0).sort((a, b) => a - b)).toEqual(stayed.toSpliced(player - 1, 1));
      expect(byes).toBeLessThan(2);
      expect(Math.abs(balance)).toBeLessThanOrEqual(3);
    }
  }
});

test("a Swiss repeats no pairing and no bye, balances first moves, and brings the leaders together", () => {
  const random = createRandom(3);
  for (const size of [...upTo(25).slice(7), 40, 100]) {
    const { rounds, careers } = playOut({ format: "swiss", rounds: null }, () => upTo(size), random);
    expect(rounds).toHaveLength(Math.ceil(Math.log2(size)));
    for (const player of upTo(size)) {
      const { opponents, byes, balance } = careers(player);
      expect([new Set(opponents).size + byes, byes < 2, Math.abs(balance) <= 2]).toEqual([rounds.length, true, true]);
    }
    const pointsBefore = (player) => careersOf(rounds.slice(0, 1))(player).points;
    const mixed = rounds[1].games.filter(({ players: [a, b] }) => pointsBefore(a) !== pointsBefore(b));
    expect(mixed.length).toBeLessThanOrEqual(1);
    expect(rounds[1].byes.map(pointsBefore)).toEqual(size % 2 ? [0] : []);
  }
});

test("a Swiss with more rounds than opponents goes on with repeats", () => {
  const { careers } = playOut({ format: "swiss", rounds: 6 }, () => upTo(3), createRandom(4));
  expect(upTo(3).map((player) => [careers(player).played, careers(player).byes])).toEqual(new Array(3).fill([4, 2]));
});

test("ties are broken by the points of those beaten, or in a Swiss of those met", () => {
  const won = (winner, loser) => ({ players: [winner, loser], winner: 0 });
  const games = [won(0, 1), won(0, 2), won(3, 0), won(1, 2), won(1, 3), won(2, 3)];
  const table = (format) =>
    rank(format, upTo(4), careersOf([{ games, byes: [] }])).map(({ place, player, tieBreak }) =>
      [place, player, tieBreak].join(),
    );
  expect(table("round-robin")).toEqual(["1,0,3", "2,1,2", "3,3,2", "4,2,1"]);
  expect(table("swiss")).toEqual(["1,0,4", "1,1,4", "3,2,5", "3,3,5"]);
});
