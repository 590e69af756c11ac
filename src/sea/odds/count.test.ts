import fc from "fast-check";
import { expect, test } from "vitest";
import { junkAccepted } from "../../testing/bad-arguments.js";
import { fittingLayouts, smallPositions } from "../../testing/sea-brute-force.js";
import * as sea from "../index.js";

const { countLayouts, emptyPosition, placementsOf, presetRules } = sea;
const failing = (code) => expect.objectContaining({ code });

test("the layouts, and those with a given placement, are as many as the brute force finds", () => {
  const property = fc.property(smallPositions(), fc.nat(), (position, pick) => {
    const layouts = fittingLayouts(position);
    expect(countLayouts(position)).toBe(BigInt(layouts.length));
    const placements = placementsOf(position.rules);
    const ships = [...(layouts[pick % layouts.length] ?? []), placements[pick % placements.length]?.cells];
    for (const placement of ships.filter(Boolean)) {
      const having = layouts.filter((fleet) => fleet.some((ship) => String(ship) === String(placement)));
      expect(countLayouts(position, { placement: placement.toReversed() })).toBe(BigInt(having.length));
    }
  });
  fc.assert(property, { numRuns: 80 });
});

test("the placements through a1 add up to its known count on the Hasbro board", () => {
  const position = emptyPosition(presetRules("hasbro"));
  const corner = placementsOf(position.rules).filter(({ cells }) => cells[0] === 0);
  const sum = corner.reduce((total, placement) => total + countLayouts(position, { placement }), 0n);
  expect(Number(sum) / 15_046_987_768).toBeCloseTo(0.079998864262, 11);
});

test("it refuses cells that are no ship, and never gives an estimate", () => {
  const position = emptyPosition(presetRules("classic"));
  expect(() => countLayouts(position, { placement: [0, 11] })).toThrow(failing("not-a-placement"));
  expect(() => countLayouts(position, { budget: { work: 1e5 } })).toThrow(failing("out-of-budget"));
});

test("the odds functions check their arguments", () => {
  const position = emptyPosition(presetRules("endgame-5"));
  const calls = {
    odds: [position, {}],
    countLayouts: [position, {}],
    allLayouts: [position, 100, {}],
    checkFleetFits: [position.rules, {}],
    likeliestCells: [position, new Array(25).fill(0.5), 2, sea.createRandom(1)],
  };
  const noOptions = ["odds #1", "countLayouts #1", "allLayouts #2", "checkFleetFits #1"];
  expect(
    junkAccepted(
      sea,
      calls,
      noOptions.map((call) => `${call} {}`),
    ),
  ).toEqual([]);
  for (const name of ["error", "random", "weights", "method", "budget", "onEstimate", "onProgress"]) {
    expect(() => sea.odds(position, { [name]: "junk" }), name).toThrow(sea.KletkaError);
  }
});
