import { describe, expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { canPlayOn, plainStandings } from "../../testing/plain-tournament.js";
import { cheapestMatching } from "./matching.js";
import { FORMATS } from "./pairing.js";
import { standingsOf } from "./standings.js";

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const keyOf = (pair) => pair.toSorted((a, b) => a - b).join(" ");
const SWISS = { game: "sea", format: "swiss", rounds: null };
const ROUND_ROBIN = { ...SWISS, format: "round-robin" };

/** Plays a tournament, and keeps its own crosstable. `fieldAt` gives each round's players, and `resultAt` a game's winner. */
function playOut(setup, size, random, { fieldAt = () => upTo(size), resultAt = () => random.int(2), watch } = {}) {
  const { pairs, roundsLeft } = FORMATS[setup.format];
  const tournament = { setup, rounds: [] };
  const log = { tournament, table: upTo(size).map(() => []), sides: upTo(size).map(() => ""), met: [], byes: [] };
  for (let round = 0; ; round++) {
    const entrants = fieldAt(round);
    const left = entrants && roundsLeft(tournament, entrants);
    if (entrants) watch?.(log, entrants, left);
    if (!left) return log;
    const paired = pairs(tournament, entrants);
    expect(paired.length).toBeGreaterThan(0);
    expect(new Set(paired.flat()).size).toBe(2 * paired.length);
    for (const player of upTo(size)) log.table[player][round] = entrants.includes(player) ? "bye" : "absent";
    const games = paired.flatMap((pair) => {
      const legs = (setup.game === "hunt" ? [pair, pair.toReversed()] : [pair]).map((players) => ({
        players,
        winner: resultAt(round),
      }));
      const winners = legs.flatMap(({ players, winner }) => players[winner] ?? []);
      for (const [seat, player] of pair.entries()) {
        const won = winners.filter((winner) => winner === player).length;
        log.table[player][round] = winners.length
          ? { opponent: pair[1 - seat], won, games: winners.length }
          : "unplayed";
        log.sides[player] += "12"[seat];
      }
      log.met.push(keyOf(pair));
      return legs;
    });
    log.byes.push(...entrants.filter((player) => log.table[player][round] === "bye"));
    tournament.rounds.push({ entrants, games });
  }
}

/** Fields in which pupils come late, leave and come back. It gives null once the host has ended the tournament. */
function restlessClass(size, random, lastRound = 30) {
  let present = upTo(size).map(() => random.int(6) > 0);
  return (round) => {
    if (round > 0 && round < 6) present = present.map((isIn) => (random.int(isIn ? 12 : 3) === 0 ? !isIn : isIn));
    return round > lastRound ? null : upTo(size).filter((player) => present[player]);
  };
}

const lead = (sides) => Math.abs(2 * sides.replaceAll("2", "").length - sides.length);
const tableOf = (setup, rounds, size) =>
  standingsOf({ setup, rounds }, upTo(size)).map(({ place, player, points, tieBreak }) =>
    [place, player, points, tieBreak].join(),
  );
const won = (winner, loser) => ({ players: [winner, loser], winner: 0 });

test("the matching is as large and as cheap as the best that brute force finds", () => {
  const random = createRandom(1);
  for (let trial = 0; trial < 300; trial++) {
    const all = upTo(9).flatMap((b) => upTo(b).map((a) => [a, b]));
    const costs = new Map(all.filter(() => random.int(2)).map((pair) => [pair, random.int(20)]));
    const worth = (pair) => 1000 - costs.get(pair);
    const best = ([first, ...rest]) =>
      first
        ? Math.max(best(rest), worth(first) + best(rest.filter((pair) => !pair.some((end) => first.includes(end)))))
        : 0;
    const found = cheapestMatching([...costs.keys()], (pair) => costs.get(pair));
    expect(found.reduce((sum, pair) => sum + worth(pair), 0)).toBe(best([...costs.keys()]));
  }
});

describe("the standings", () => {
  test.each(["sea", "hunt"].flatMap((game) => ["round-robin", "swiss"].map((format) => ({ game, format }))))(
    "of a $format in $game agree with a crosstable after every round, whoever comes, goes or is cut short",
    (kind) => {
      const random = createRandom(5);
      for (let trial = 0; trial < 60; trial++) {
        const [size, cutAt] = [3 + random.int(kind.format === "swiss" ? 23 : 9), random.int(8)];
        const cutShare = random.pick([0.5, 1]);
        const { met } = playOut({ ...kind, rounds: random.pick([null, 5]) }, size, random, {
          fieldAt: restlessClass(size, random, cutAt + 1),
          resultAt: (round) => (random.float() < (round === cutAt ? cutShare : 0.05) ? null : random.int(2)),
          watch({ tournament, table }) {
            const rows = standingsOf(tournament, upTo(size));
            expect(rows.map(({ place }) => place)).toEqual(rows.map(({ place }) => place).sort((a, b) => a - b));
            expect(rows.sort((a, b) => a.player - b.player)).toEqual(
              plainStandings(table, kind.format === "swiss", kind.game === "hunt" ? 2 : 1),
            );
          },
        });
        expect(new Set(met).size).toBe(met.length);
      }
    },
  );

  test("give nothing for a rest in a round robin, so a latecomer can win", () => {
    const rounds = [
      { entrants: [0, 1, 2], games: [won(0, 1)] },
      ...[[won(3, 0), won(1, 2)], [won(0, 2), won(3, 1)], [won(2, 3)]].map((games) => ({ entrants: upTo(4), games })),
    ];
    expect(tableOf(ROUND_ROBIN, rounds, 4)).toEqual(["1,3,2,3", "2,0,2,2", "3,2,1,2", "4,1,1,1"]);
  });

  test("count a Swiss's bye as the player's own score up to half, and a leaver's missed rounds as draws", () => {
    const rounds = [
      { entrants: upTo(4), games: [won(0, 1), won(2, 3)] },
      { entrants: [0, 2, 3], games: [won(0, 2)] },
      { entrants: [0, 2, 3], games: [won(3, 0)] },
    ];
    expect(tableOf(SWISS, rounds, 4)).toEqual(["1,2,2,5.5", "1,3,2,5.5", "3,0,2,5", "4,1,0,2"]);
  });

  test("give both points for a bye in a hunt game, and nothing for a round with no result", () => {
    const first = { entrants: upTo(3), games: [won(0, 1), won(1, 0)] };
    const cut = { entrants: upTo(3), games: [{ players: [0, 2], winner: null }, { players: [2, 0] }] };
    for (const rounds of [[first], [first, cut]]) {
      expect(tableOf({ ...SWISS, game: "hunt" }, rounds, 3)).toEqual(["1,2,2,1", "2,0,1,1", "2,1,1,1"]);
    }
  });
});

describe("a round robin", () => {
  test.each([2, 3, 4, 5, 6, 7, 12, 13, 40])("of %i has all meet once, in the fewest rounds, on even sides", (size) => {
    const { tournament, met, sides } = playOut(ROUND_ROBIN, size, createRandom(size));
    expect(tournament.rounds).toHaveLength(size - 1 + (size % 2));
    expect([met.length, new Set(met).size]).toEqual(new Array(2).fill((size * (size - 1)) / 2));
    for (const own of sides) expect([lead(own), /111|222/.test(own)]).toEqual([1 - (size % 2), false]);
  });

  test("has everyone who stays meet, whoever comes and goes", () => {
    const random = createRandom(2);
    for (let trial = 0; trial < 100; trial++) {
      const size = 5 + random.int(8);
      const fieldAt = restlessClass(size, random);
      const { met, sides } = playOut(ROUND_ROBIN, size, random, {
        fieldAt,
        watch: (log, entrants, left) => {
          const pairs = entrants.flatMap((b) => entrants.filter((a) => a < b).map((a) => `${a} ${b}`));
          expect(pairs.every((pair) => log.met.includes(pair))).toBe(left === 0);
        },
      });
      expect(new Set(met).size).toBe(met.length);
      expect(Math.max(...sides.map(lead))).toBeLessThanOrEqual(4);
    }
  });
});

describe("a Swiss", () => {
  test.each([
    [4, 3, 20],
    [5, 5, 100],
    [6, 5, 200],
    [7, 7, 30],
    [8, 7, 30],
    [10, 9, 10],
    [25, 9, 5],
    [20, 19, 1],
  ])("of %i over %i rounds has no rematch, second bye or side three times running", (size, rounds, trials) => {
    const random = createRandom(size);
    for (let trial = 0; trial < trials; trial++) {
      const { met, byes, sides } = playOut({ ...SWISS, rounds }, size, random);
      expect([new Set(met).size, new Set(byes).size]).toEqual([rounds * (size >> 1), rounds * (size % 2)]);
      expect(sides.join()).not.toMatch(/111|222/);
    }
  });

  test("brings the leaders together, and gives the bye to the lowest score", () => {
    const random = createRandom(3);
    for (const size of [...upTo(25).slice(7), 40, 100]) {
      const { tournament, table, sides, byes } = playOut(SWISS, size, random);
      expect(tournament.rounds).toHaveLength(Math.ceil(Math.log2(size)));
      expect(Math.max(...sides.map(lead))).toBeLessThanOrEqual(2);
      const pointsBefore = (player) => table[player][0].won ?? 1;
      const mixed = tournament.rounds[1].games.filter(({ players: [a, b] }) => pointsBefore(a) !== pointsBefore(b));
      expect(mixed.length).toBeLessThanOrEqual(1);
      expect(byes.slice(1, 2).map(pointsBefore)).toEqual(size % 2 ? [0] : []);
    }
  });

  test("offers just the rounds that an exhaustive search finds, whoever comes and goes", () => {
    const random = createRandom(4);
    for (let trial = 0; trial < 150; trial++) {
      const size = 3 + random.int(5);
      playOut({ ...SWISS, rounds: 9 }, size, random, {
        fieldAt: restlessClass(size, random),
        watch({ tournament, met, byes }, entrants, left) {
          expect(canPlayOn(entrants, met, byes, left)).toBe(true);
          if (tournament.rounds.length + left < 9) expect(canPlayOn(entrants, met, byes, left + 1)).toBe(false);
        },
      });
    }
  });
});
