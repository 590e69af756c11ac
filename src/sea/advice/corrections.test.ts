import fc from "fast-check";
import { expect, test } from "vitest";
import { fittingLayouts, smallPositions, smallRules } from "../../testing/sea-brute-force.js";
import { cellNames } from "../cells.js";
import { parsePosition } from "../notation/position.js";
import { singleShot } from "../position.js";
import { PRESETS } from "../presets.js";
import { corrected, findCorrections } from "./corrections.js";

const { classic } = PRESETS;
const gridOf = (...rows) =>
  parsePosition(classic, [...rows, ...new Array(10 - rows.length).fill("..........")].join("\n"));
const fits = (position) => fittingLayouts(position).length > 0;

test("every correction mends the position, and no changed answer that mends it is left out", () => {
  const untold = smallRules(fc.constant(1)).map(({ tellSunk, tellHitSize, ...rules }) => ({
    ...rules,
    tellSunkSize: false,
  }));
  fc.assert(
    fc.property(smallPositions(untold), fc.nat(), fc.constantFrom("miss", "hit", "sunk"), (honest, pick, lie) => {
      fc.pre(honest.turns.length > 0);
      const at = pick % honest.turns.length;
      const position = { ...honest, turns: honest.turns.with(at, singleShot(honest.turns[at].cells[0], lie)) };
      fc.pre(!fits(position));
      const { corrections, complete } = findCorrections(position);
      expect(complete).toBe(true);
      for (const correction of corrections) expect(fits(corrected(position, correction))).toBe(true);

      const mending = position.turns
        .flatMap(({ cells }, index) =>
          ["miss", "hit", "sunk"].map((outcome) => ({ index, turn: singleShot(cells[0], outcome) })),
        )
        .filter(({ index, turn }) => fits({ ...position, turns: position.turns.with(index, turn) }));
      expect(corrections.filter(({ kind }) => kind === "answer")).toHaveLength(mending.length);
    }),
    { numRuns: 20 },
  );
});

test.each([
  [["xxxx......"], "a1 b1 c1 d1"],
  [["xx#......."], "a1 b1"],
  [["xo........", "o........."], "a1"],
  [["xxxx.xxx.."], "a1 b1 c1 d1 f1 g1 h1"],
])("in %j, finished ships marked x are the first suggestion", (rows, cells) => {
  const position = gridOf(...rows);
  const [first] = findCorrections(position).corrections;
  expect([first.kind, cellNames(classic, first.cells)]).toEqual(["finished", cells]);
});

test("a wrong size or a wrong total can be corrected", () => {
  const sized = findCorrections(parsePosition(PRESETS.hasbro, "a1 hit, a2 sunk 3")).corrections;
  expect(sized.map(({ turn }) => turn.sizes)).toContainEqual([2]);
  const { corrections } = findCorrections(parsePosition(PRESETS["salvo-3"], "a1 b2 c3: 3 hit"));
  expect(corrections).toEqual([{ kind: "answer", index: 0, turn: { cells: [0, 11, 22], miss: 1, hit: 2, sunk: 0 } }]);
});

test("a budget that runs out is admitted", () => {
  expect(findCorrections(parsePosition(classic, "a1 hit, b2 hit"), { work: 1000 })).toEqual({
    corrections: [],
    complete: false,
  });
});
