import fc from "fast-check";
import { expect, test } from "vitest";
import { errorOf } from "../../testing/errors.js";
import { openCells } from "../../testing/proofs-brute-force.js";
import { allLayouts, smallRules } from "../../testing/sea-brute-force.js";
import { freeCells } from "../free-cells.js";
import { PRESETS } from "../presets.js";
import { pack, tightArrangements } from "./pack.js";

const nameOf = (ships) => ships.map(String).sort().join(" ");

test("classic: 60 cells, in 436 arrangements, of which 26 leave the six right-hand columns free", () => {
  const { free, arrangements, examples } = pack(PRESETS.classic);
  expect([free, arrangements, new Set(examples.map(nameOf)).size]).toEqual([60, 436, 436]);
  const rooms = examples.map((ships) => freeCells(PRESETS.classic, ships));
  expect(rooms.every((room) => room.length === 60)).toBe(true);
  expect(rooms.filter((room) => room.every((cell) => cell % 10 >= 4))).toHaveLength(26);
});

test("the best arrangements are those of looking at every layout", () => {
  fc.assert(
    fc.property(smallRules(), (rules) => {
      const layouts = allLayouts(rules);
      if (layouts.length === 0) return errorOf(() => pack(rules)).code === "no-layout";
      const boat = Math.min(...layouts[0].map((ship) => ship.length));
      const near = (a, b) => {
        const dx = Math.abs((a % rules.width) - (b % rules.width));
        const dy = Math.abs(Math.floor(a / rules.width) - Math.floor(b / rules.width));
        return { never: Math.max(dx, dy) <= 1, corners: dx + dy <= 1, anywhere: a === b }[rules.touching];
      };
      const larger = layouts.map((layout) => layout.filter((ship) => ship.length > boat));
      const distinct = [...new Map(larger.map((ships) => [nameOf(ships), ships.flat()]))];
      const open = openCells(rules);
      const rooms = distinct.map(([, cells]) => open.filter((cell) => !cells.some((part) => near(cell, part))).length);
      const most = Math.max(...rooms);
      const best = distinct.filter((_, index) => rooms[index] === most).map(([name]) => name);

      const { free, arrangements, examples } = pack(rules);
      expect([free, arrangements]).toEqual([most, best.length]);
      expect(examples.map(nameOf).sort()).toEqual(best.sort());
    }),
    { numRuns: 80 },
  );
});

test("a search that cannot finish is refused, but still serves for placing", () => {
  expect(errorOf(() => pack(PRESETS.classic, { budget: { work: 1e6 } })).code).toBe("search-too-long");
  expect(tightArrangements(PRESETS.classic, 1e6)[0]).toHaveLength(6);
});

test("where ships may touch, all arrangements tie and are counted without being visited", () => {
  const rules = { ...PRESETS.hasbro, width: 5, height: 5, fleet: [4, 3, 2] };
  const packing = pack(rules, { keep: 3, budget: { work: 1e5 } });
  expect(packing).toMatchObject({ free: 18, arrangements: allLayouts({ ...rules, fleet: [4, 3] }).length });
  expect(packing.examples).toHaveLength(3);
});
