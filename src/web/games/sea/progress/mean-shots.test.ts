import { expect, test } from "vitest";
import { createRandom } from "../../../../core/random.js";
import { meanShots } from "./mean-shots.js";

const won = (shots) => ({ shots, fired: shots });

test("finished hunts give the usual mean and standard error", () => {
  const { mean, standardError, ...rest } = meanShots([won(50), won(20), { shots: 20 }]);
  expect([mean, standardError]).toEqual([expect.closeTo(30), expect.closeTo(10)]);
  expect(rest).toEqual({ kind: "exact", min: 20, games: 3 });
});

test("an unfinished hunt shares its weight among the longer ones, and the longest leaves only a bound", () => {
  expect(meanShots([won(40), { fired: 50 }, won(60), won(80)])).toMatchObject({ kind: "estimated", mean: 62.5 });
  expect(meanShots([won(40), { fired: 60 }])).toMatchObject({ kind: "at-least", mean: 50, standardError: null });
  expect(meanShots([{ fired: 60 }])).toBeNull();
});

test("wins from a time whose losses have no length are left out", () => {
  expect(meanShots([{ shots: 30 }, {}, won(60)])).toMatchObject({ mean: 60, games: 1 });
});

test.each([1, 2, 3])("a player who loses the long hunts is not flattered: seed %i", (seed) => {
  const random = createRandom(seed);
  const length = () => 40 + random.int(21) + random.int(21);
  const hunts = Array.from({ length: 2000 }, () => {
    const [mine, theirs] = [length(), length()];
    return mine <= theirs ? won(mine) : { fired: theirs };
  });
  const { mean } = meanShots(hunts);
  expect(Math.abs(mean - 60)).toBeLessThan(0.7);
  expect(meanShots(hunts.filter(({ shots }) => shots)).mean).toBeLessThan(56.5);
});
