import fc from "fast-check";
import { expect, test } from "vitest";
import { checkRegions } from "../../testing/argument-checker/sea.js";
import { errorOf } from "../../testing/errors.js";
import { openCells, subsets } from "../../testing/proofs-brute-force.js";
import { allLayouts, smallRules } from "../../testing/sea-brute-force.js";
import { PRESETS } from "../presets.js";
import { cover } from "./cover.js";

const square = (side) => ({ ...PRESETS.classic, width: side, height: side });
const placesOf = (rules, ship) => allLayouts({ ...rules, fleet: [ship] }).flat();
const hitsAll = (places, shots) => places.every((cells) => cells.some((cell) => shots.includes(cell)));

function expectDisjoint(ships, places, count) {
  expect(ships).toHaveLength(count);
  expect(new Set(ships.flat()).size).toBe(ships.flat().length);
  expect(places).toEqual(expect.arrayContaining(ships));
}

test.each([
  [10, 4, 24, 4, 2],
  [10, 3, 33, 4, 1],
  [10, 2, 50, 2, 1],
  [8, 4, 16, 24, 7],
  [4, 4, 4, 24, 7],
])("side %i, ship %i: %i shots, %i patterns, %i classes", (side, ship, shots, patterns, classes) => {
  const found = cover(square(side), ship);
  const places = placesOf(square(side), ship);
  expect(found).toMatchObject({ shots, patterns, classes });
  expect(new Set(found.examples.flat().map(String)).size).toBe(patterns);
  expect(found.examples.flat().every((cells) => cells.length === shots && hitsAll(places, cells))).toBe(true);
  expectDisjoint(found.disjoint, places, shots);
});

test("the patterns and the lower bound are those of trying every set of cells", () => {
  fc.assert(
    fc.property(smallRules(), (drawn) => {
      const rules = { ...drawn, width: Math.min(drawn.width, drawn.height === 3 ? 5 : 4) };
      const [ship] = rules.fleet;
      const places = placesOf(rules, ship);
      if (places.length === 0) return errorOf(() => cover(rules, ship)).code === "no-layout";
      fc.pre(ship !== 1 || rules.width * rules.height <= 12);
      const found = cover(rules, ship);
      const working = (count) => subsets(openCells(rules), count).filter((shots) => hitsAll(places, shots));
      expect(working(found.shots - 1)).toEqual([]);
      expect(found.examples.flat().map(String).sort()).toEqual(working(found.shots).map(String).sort());
      expect([found.patterns, found.classes]).toEqual([found.examples.flat().length, found.examples.length]);

      if (found.regions) checkRegions(places, found.regions, found.shots);

      const holds = (count, rest) =>
        count === 0 ||
        rest.some((cells, at) =>
          holds(
            count - 1,
            rest.slice(at + 1).filter((other) => !hitsAll([other], cells)),
          ),
        );
      if (found.disjoint === "none") expect(holds(found.shots, places)).toBe(false);
      else expectDisjoint(found.disjoint, places, found.shots);
    }),
    { numRuns: 40 },
  );
});

test("a bound that needs a pinwheel of ships is found", () => {
  expectDisjoint(cover(square(7), 4).disjoint, placesOf(square(7), 4), 12);
});

test("when the patterns are too many to sort, the fewest shots are still told", () => {
  const { code, params } = errorOf(() => cover(square(8), ["##", "#."], { budget: { work: 2e7 } }));
  expect([code, params.shots]).toEqual(["too-many-patterns", 32]);
});

test("an L on 6×6 needs two shots in each of nine blocks, where disjoint ships show only twelve", () => {
  const corner = ["##", "#."];
  const { shots, disjoint, regions } = cover(square(6), corner);
  expect([shots, disjoint]).toEqual([18, "none"]);
  expect(regions.map(({ cells, shots: need }) => [cells.length, need])).toEqual(new Array(9).fill([4, 2]));
  checkRegions(placesOf(square(6), corner), regions, shots);
});
