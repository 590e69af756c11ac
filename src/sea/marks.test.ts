import fc from "fast-check";
import { expect, test } from "vitest";
import { fittingLayouts, smallPositions } from "../testing/sea-brute-force.js";
import { rowsOf } from "./cells.js";
import { chartOf } from "./marks.js";
import { parsePosition } from "./notation/position.js";
import { shotCells } from "./position.js";
import { createRules } from "./rules-file.js";

const SIGNS = { unknown: ".", miss: "o", hit: "x", sunk: "#", empty: "-", unsure: "?", blocked: " " };

function drawn(changes, shots) {
  const rules = createRules({ width: 7, height: 3, fleet: [3, 2, 1], ...changes });
  return rowsOf(rules, chartOf(parsePosition(rules, shots)).marks).map((row) =>
    row.map((mark) => SIGNS[mark]).join(""),
  );
}

test("cells diagonal to a hit and around a sunk ship are known to be empty", () => {
  expect(drawn({}, "a1 hit, a2 sunk, e2 hit, g1 miss")).toEqual(["#-.-.-o", "#-..x..", "--.-.-."]);
});

test("a salvo's cells stay unsure unless its totals settle them", () => {
  expect(drawn({ salvo: 2 }, "a1 g3: 1 miss, 1 hit\nd1 d3: 2 miss")).toEqual(["?..o...", ".......", "...o..?"]);
});

test("where ships may touch, a sinking boxes only what is certain", () => {
  expect(drawn({ touching: "anywhere" }, "b1 hit, c1 hit, a1 sunk")).toEqual(["#xx....", ".......", "......."]);
});

test("every mark is true of every layout that fits", () => {
  fc.assert(
    fc.property(smallPositions(), (position) => {
      const { marks, sunkShips } = chartOf(position);
      const shot = shotCells(position);
      const lies = (layout) =>
        marks.some((mark, cell) => {
          const ship = layout.find((cells) => cells.includes(cell));
          if (mark === "sunk") return !ship?.every((part) => shot.has(part));
          return mark === "hit" ? !ship : ship && (mark === "miss" || mark === "empty");
        }) || sunkShips.some((boxed) => !layout.some((ship) => String(ship) === String(boxed)));
      expect(fittingLayouts(position).filter(lies)).toEqual([]);
    }),
    { numRuns: 150 },
  );
});
