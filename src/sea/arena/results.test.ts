import { expect, test } from "vitest";
import { singleShot } from "../position.js";
import { createRules } from "../rules-file.js";
import { duelResultOf, rankingOf, scoreOf, tableOf } from "./results.js";
import { differenceOf, meanOf, summaryOf } from "./statistics.js";

const scores = (...shots) => shots.map((count) => ({ shots: count, turns: count, forfeited: false }));

test("a summary, worked out by hand", () => {
  const { histogram, ...rest } = summaryOf([9, 2, 4, 4, 4, 5, 5, 7]);
  const standardError = expect.closeTo(Math.sqrt(32 / 7 / 8), 12);
  expect(rest).toEqual({ games: 8, mean: 5, standardError, median: 4.5, min: 2, max: 9 });
  expect(histogram.join(" ")).toBe("2,1 4,3 5,2 7,1 9,1");
});

test("one game has no standard error, and nor has anything made from it", () => {
  expect(differenceOf(meanOf([3]), meanOf([1, 3]))).toEqual({ games: 3, mean: 1, standardError: null });
});

test("pairing removes the spread that the fleets share, and averaging ignores the gap between placers", () => {
  const { rows, pairs } = tableOf([
    [scores(40, 60), scores(90, 90)],
    [scores(38, 58), scores(90, 92)],
  ]);
  expect(rows[0].average.shots).toEqual({ games: 4, mean: 70, standardError: 5 });
  expect(pairs).toHaveLength(1);
  expect(pairs[0].shooters).toEqual([1, 0]);
  expect(pairs[0].byPlacer[0].difference).toEqual({ games: 2, mean: -2, standardError: 0 });
  expect(pairs[0].byPlacer.map(({ winRate }) => winRate.mean)).toEqual([1, 0.25]);
});

test("a forfeit scores every cell of the board, however early it came", () => {
  const rules = createRules({ width: 4, height: 3, fleet: [2], blocked: ["d3"], salvo: 2 });
  expect(scoreOf({ rules, turns: [singleShot(0, "hit")] }, true)).toEqual({ shots: 11, turns: 6, forfeited: true });
});

test("a forfeited game is lost, and stays out of the winner's shots", () => {
  const match = duelResultOf([
    { first: 0, winner: 0, forfeited: false, shots: 50 },
    { first: 1, winner: 0, forfeited: true, shots: 1 },
    { first: 0, winner: 1, forfeited: false, shots: 60 },
    { first: 1, winner: 0, forfeited: false, shots: 70 },
  ]);
  expect(match).toMatchObject({ wins: [3, 1], forfeits: [0, 1], shots: { games: 3, mean: 60 } });
  expect([match.winRate.mean, match.firstMoverWinRate.mean]).toEqual([0.75, 0.25]);
});

test("a ranking averages each player's matches, from whichever seat, and shares a place between equals", () => {
  const match = (...winners) =>
    duelResultOf(winners.map((winner) => ({ first: 0, winner, forfeited: false, shots: 9 })));
  const ranking = rankingOf(
    [
      [0, 1],
      [0, 2],
      [1, 2],
    ],
    [match(0, 1, 0, 1), match(1, 1, 1, 0), match(1, 1, 0, 1)],
  );
  expect(ranking.map(({ place, player, wins }) => [place, player, wins])).toEqual([
    [1, 2, 6],
    [2, 0, 3],
    [2, 1, 3],
  ]);
  // Each match of three wins in four has an error of 1/4.
  expect(ranking[0].winRate).toMatchObject({ games: 8, mean: 0.75, standardError: expect.closeTo(Math.SQRT2 / 8) });
});

test("four wins of four do not prove a rate of 100%", () => {
  const won = { first: 0, winner: 0, forfeited: false, shots: 50 };
  expect(duelResultOf(new Array(4).fill(won)).winRate.interval).toEqual([expect.closeTo(0.5101, 4), 1]);
});
