import fc from "fast-check";
import { expect, test } from "vitest";
import { errorOf } from "../../testing/errors.js";
import { bruteCounts, smallPositions } from "../../testing/sea-brute-force.js";
import { odds } from "./odds.js";

test("agrees with the brute force", () => {
  fc.assert(
    fc.property(smallPositions(), (position) => {
      const { layouts, through } = bruteCounts(position);
      if (layouts === 0) return void expect(errorOf(() => odds(position)).code).toBe("no-layout");
      const found = odds(position);
      expect(found.layouts).toBe(BigInt(layouts));
      expect(found.chances.map((chance) => Math.round(chance * layouts))).toEqual(through);
      const sampled = odds(position, { method: "sampling", budget: { work: 1e6 } });
      for (const [cell, chance] of sampled.chances.entries()) {
        expect(Math.abs(chance - found.chances[cell])).toBeLessThanOrEqual(5 * sampled.standardError);
      }
    }),
    { numRuns: 300 },
  );
});
