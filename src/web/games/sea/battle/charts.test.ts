import { expect, test } from "vitest";
import { singleShot } from "../../../../sea/position.js";
import { PRESETS } from "../../../../sea/presets.js";
import { latestRun, lossesOf, trueChart } from "./charts.js";

test("the owner of a fleet sees which shots of a salvo struck", () => {
  const turns = [{ cells: [0, 5, 20], miss: 1, hit: 1, sunk: 1 }];
  const { marks, sunkShips } = trueChart({ rules: PRESETS["salvo-3"], turns }, [[20, 21], [5]]);
  expect([0, 5, 20, 21].map((cell) => marks[cell])).toEqual(["miss", "sunk", "hit", "unknown"]);
  expect(sunkShips).toEqual([[5]]);
});

test("a loss is named by its told size or its place, once, and otherwise only counted", () => {
  const counts = ({ byKind, unnamed }) => [[...byKind.values()], unnamed];
  expect(counts(lossesOf({ rules: PRESETS.hasbro, turns: [singleShot(2, "sunk", 3)] }, []))).toEqual([[0, 0, 1, 0], 0]);
  expect(counts(lossesOf({ rules: PRESETS.hasbro, turns: [singleShot(2, "sunk", 3)] }, [[0, 1, 2]]))).toEqual([
    [0, 0, 1, 0],
    0,
  ]);
  expect(
    counts(lossesOf({ rules: PRESETS["salvo-3"], turns: [{ cells: [0, 5, 20], miss: 2, hit: 0, sunk: 1 }] }, [])),
  ).toEqual([[0, 0, 0, 0], 1]);
});

test("the latest run goes back to the miss that passed the turn", () => {
  const turns = [singleShot(0, "miss"), singleShot(5, "hit"), singleShot(6, "miss")];
  expect(latestRun({ rules: PRESETS.classic, turns })).toEqual(turns.slice(1));
  expect(latestRun({ rules: PRESETS.hasbro, turns })).toEqual(turns.slice(2));
});

test("a finished salvo game has no ship left, although the totals placed none", () => {
  const rules = { ...PRESETS["salvo-3"], fleet: [1, 1] };
  const { byKind, unnamed } = lossesOf({ rules, turns: [{ cells: [0, 5, 20], miss: 1, hit: 0, sunk: 2 }] }, []);
  expect([[...byKind.values()], unnamed]).toEqual([[2], 0]);
});
