import fc from "fast-check";
import { expect, test } from "vitest";
import { fittingLayouts, smallPositions } from "../../../testing/sea-brute-force.js";
import { emptyPosition } from "../../position.js";
import { PRESETS } from "../../presets.js";
import { estimateLayoutCount } from "./layout-count.js";

test("the true count lies within the stated error", () => {
  fc.assert(
    fc.property(smallPositions(), (position) => {
      const truth = fittingLayouts(position).length;
      const estimate = estimateLayoutCount(position, { budget: { work: 2e6 } });
      if (truth === 0) expect(estimate).toBeNull();
      else expect(Math.abs(estimate.layouts - truth)).toBeLessThan(4.5 * estimate.standardError + 1e-9);
    }),
    { numRuns: 40 },
  );
});

test("too small a budget gives no estimate", () => {
  expect(estimateLayoutCount(emptyPosition(PRESETS.classic), { budget: { work: 1e5 } })).toBeNull();
});
