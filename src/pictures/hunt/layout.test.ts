import { expect, test } from "vitest";
import { createRules } from "../../hunt/game-file.js";
import { PRESET_NAMES, presetRules } from "../../hunt/presets.js";
import { distance, layoutOf, PIECE_RADIUS, pointAfterKey, pointNear } from "./layout.js";

const board = (points, lines) => createRules({ points, lines, white: ["a"], black: "b" });

test.each(PRESET_NAMES)("on %s the pieces fit, and a finger and the keys reach every point", (name) => {
  for (const flipped of [false, true]) {
    const layout = layoutOf(presetRules(name), flipped);
    const names = [...layout.spots.keys()];
    for (const [index, [point, [x, y]]] of [...layout.spots].entries()) {
      expect(Math.min(x, y, layout.width - x, layout.height - y)).toBeGreaterThan(PIECE_RADIUS);
      expect(pointNear(layout, [x + PIECE_RADIUS, y])).toBe(point);
      expect(pointAfterKey(layout, point, "ArrowRight")).toBe(names[index + 1] ?? point);
    }
    expect(layout.square !== null).toBe(name.startsWith("wolf"));
  }
});

test("White plays up the page, unless the board is flipped", () => {
  expect(pointAfterKey(layoutOf(presetRules()), "A", "ArrowUp")).toBe("2");
  expect(pointAfterKey(layoutOf(presetRules(), true), "A", "ArrowDown")).toBe("2");
});

test("a line bends round a point that it does not join", () => {
  const layout = layoutOf(
    board({ a: [0, 0], c: [0, 1], b: [0, 2] }, [
      ["a", "b"],
      ["a", "c"],
    ]),
  );
  const clearance = layout.routeOf({ from: "b", to: "a" }).map((spot) => distance(spot, layout.spots.get("c")));
  expect(Math.min(...clearance)).toBeGreaterThan(PIECE_RADIUS);
});

test("points in one place, or very far apart, still make a picture of a sane size", () => {
  for (const b of [
    [0, 0],
    [1e-9, 0],
    [1e6, -1e6],
  ]) {
    for (const c of [
      [0, 0],
      [0, 1],
    ]) {
      const { width, height } = layoutOf(
        board({ a: [0, 0], b, c }, [
          ["a", "b"],
          ["a", "c"],
        ]),
      );
      expect(Math.max(width, height)).toBeLessThan(5000);
    }
  }
});

test("points that a file puts in one place can each be tapped", () => {
  const layout = layoutOf(
    board({ a: [0, 0], b: [0, 1], c: [0, 1] }, [
      ["a", "b"],
      ["a", "c"],
    ]),
  );
  expect([...layout.spots.values()].map((spot) => pointNear(layout, spot))).toEqual(["b", "c", "a"]);
});
