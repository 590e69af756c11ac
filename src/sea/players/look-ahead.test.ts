import { expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { allLayouts, bruteCounts } from "../../testing/sea-brute-force.js";
import { sinkFleet } from "../arena/play.js";
import { emptyPosition, unshotCells } from "../position.js";
import { createRules } from "../rules-file.js";
import { LookAhead } from "./look-ahead.js";

test.each([{}, { tellSunk: false }, { touching: "anywhere", tellHitSize: true }])(
  "it counts the misses of playing out each layout under %j",
  (house) => {
    const rules = createRules({ width: 4, height: 3, fleet: [3, 2], ...house });
    const layouts = allLayouts(rules);
    const first = createRandom(1).int(12);
    const likeliestAfterFirst = (view) => {
      if (view.turns.length === 0) return [first];
      const { through } = bruteCounts(view);
      return [unshotCells(view).reduce((best, cell) => (through[cell] > through[best] ? cell : best))];
    };
    const misses = layouts.map((fleet) => sinkFleet(rules, fleet, likeliestAfterFirst).shots - 5);
    const lookAhead = new LookAhead(
      emptyPosition(rules),
      layouts,
      layouts.map(() => 1),
    );
    expect(lookAhead.missesAfter(first)).toBeCloseTo(misses.reduce((sum, count) => sum + count) / layouts.length, 9);
  },
);
