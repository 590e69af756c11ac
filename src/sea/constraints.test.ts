import fc from "fast-check";
import { expect, test } from "vitest";
import { allLayouts, fittingLayouts, smallPositions } from "../testing/sea-brute-force.js";
import { constraintsOf, sinkingTurn, UNSHOT } from "./constraints.js";
import { parsePosition } from "./notation/position.js";
import { PRESETS } from "./presets.js";

/** Reads the constraints exactly as their interface describes them. */
function meets({ geometry, located, allowed, mustCover, totals, shotIn, contradictory }, layout) {
  const isShip = (ship) => (placement) => String(placement.cells) === String(ship);
  const rest = layout.filter((ship) => !located.some(isShip(ship))).map((ship) => allowed.find(isShip(ship)));
  if (contradictory || rest.length !== layout.length - located.length || rest.includes(undefined)) return false;
  const covered = rest.flatMap(({ cells }) => cells);
  const meetsTotals = ({ turn, cells, struck, tallies }) => {
    const said = rest.flatMap((ship) => {
      const sinks = geometry.rules.tellSunk !== false && sinkingTurn(shotIn, ship) === turn;
      const shots = ship.cells.filter((cell) => cells.includes(cell));
      return shots.map((_, index) => ({ outcome: sinks && index === 0 ? "sunk" : "hit", size: ship.cells.length }));
    });
    const isMet = ({ outcome, size, count }) =>
      said.filter((shot) => shot.outcome === outcome && (!size || shot.size === size)).length === count;
    return said.length === struck && tallies.every(isMet);
  };
  return mustCover.every((cell) => covered.includes(cell)) && totals.every(meetsTotals);
}

test("constraints admit exactly the layouts that give the same answers", () => {
  fc.assert(
    fc.property(smallPositions(), (position) => {
      const constraints = constraintsOf(position);
      const fitting = fittingLayouts(position);
      expect(String(allLayouts(position.rules).filter((layout) => meets(constraints, layout)))).toBe(String(fitting));
      if (fitting.length === 0 || constraints.afloat === null) return;
      const afloat = fitting[0].filter((ship) => ship.some((cell) => constraints.shotIn[cell] === UNSHOT));
      expect(constraints.afloat).toBe(afloat.length);
    }),
    { numRuns: 150 },
  );
});

test("a sunk ship is located only when its cells are certain", () => {
  const rules = { ...PRESETS.hasbro, tellSunkSize: false };
  const locatedIn = (text) => constraintsOf(parsePosition(rules, text)).located.map(({ cells }) => cells);
  expect(locatedIn("a1 hit, b1 sunk")).toEqual([[0, 1]]);
  expect(locatedIn("a1 hit, b1 hit, c1 sunk")).toEqual([]);
  expect(locatedIn("a1 hit, b1 hit, c1 sunk, a5 hit, a6 sunk")).toEqual([
    [40, 50],
    [0, 1, 2],
  ]);
});
