import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { errorOf } from "../../testing/errors.js";
import { allLayouts, bruteCounts } from "../../testing/sea-brute-force.js";
import { sinkFleet } from "../arena/play.js";
import { parseCell } from "../cells.js";
import { constraintsOf } from "../constraints.js";
import { checkFleet } from "../fleet.js";
import { freeCells } from "../free-cells.js";
import { geometryOf } from "../geometry.js";
import { parsePosition } from "../notation/position.js";
import { odds } from "../odds/odds.js";
import { emptyPosition, singleShot, unshotCells } from "../position.js";
import { PRESETS } from "../presets.js";
import { createRules } from "../rules-file.js";
import { soloView } from "../view.js";
import { beliefIn } from "./belief.js";
import { peopleHabit } from "./habits.js";
import { shooterFor } from "./levels.js";
import { sweepForMove } from "./move-odds.js";
import { placeFleets, placerFor } from "./placers.js";
import { STYLES } from "./player.js";
import { strangerPrior } from "./prior.js";
import { payoffFor } from "./race.js";
import { drawByRejection } from "./rejection.js";

const onEdge = (cell) => cell < 10 || cell >= 90 || cell % 10 === 0 || cell % 10 === 9;

describe("Commodore", () => {
  test("always shoots a cell that the brute force finds likeliest", () => {
    const rules = createRules({ width: 5, height: 4, fleet: [3, 2, 1] });
    for (const [game, fleet] of placeFleets(rules, "uniform", createRandom(1), 4).entries()) {
      const { turns } = sinkFleet(rules, fleet, shooterFor("commodore"), { game });
      for (const [index, { cells }] of turns.entries()) {
        const position = { rules, turns: turns.slice(0, index) };
        const { through } = bruteCounts(position);
        expect(through[cells[0]]).toBe(Math.max(...unshotCells(position).map((cell) => through[cell])));
      }
    }
  });

  test("breaks ties at random", () => {
    const view = soloView(emptyPosition(PRESETS.classic));
    const firsts = new Set(
      Array.from({ length: 80 }, (_, seed) => shooterFor("commodore")(view, createRandom(seed))[0]),
    );
    expect([...firsts].sort((a, b) => a - b)).toEqual([2, 7, 20, 29, 70, 79, 92, 97]);
  });
});

describe("Admiral", () => {
  const admiral = shooterFor("admiral");

  test("never misses in the 5×5 ending", () => {
    const rules = PRESETS["endgame-5"];
    const shots = allLayouts(rules).map((fleet, game) => sinkFleet(rules, fleet, admiral, { game }).shots);
    expect(new Set(shots)).toEqual(new Set([11]));
  });

  test("varies its play against one fleet", () => {
    const rules = createRules({ width: 6, height: 6, fleet: [3, 2, 1, 1] });
    const fleet = placerFor("uniform")(rules, createRandom(1));
    const games = Array.from({ length: 10 }, (_, game) =>
      JSON.stringify(sinkFleet(rules, fleet, admiral, { game }).turns),
    );
    expect(new Set(games).size).toBeGreaterThan(7);
  });

  test("comes to expect the edges when it finds ships there, and only then", () => {
    const { placements } = geometryOf(PRESETS.classic);
    const liftOnEdges = (shots) => {
      const constraints = constraintsOf(parsePosition(PRESETS.classic, shots));
      const sweep = sweepForMove(constraints);
      const cellsOnEdge = (shares) =>
        constraints.allowed.reduce((sum, { id }) => sum + shares[id] * placements[id].cells.filter(onEdge).length, 0);
      return (
        cellsOnEdge(beliefIn(constraints, strangerPrior(PRESETS.classic)).shares) - cellsOnEdge(sweep.tally().shares)
      );
    };
    const hugging = "a1 hit, b1 hit, c1 hit, d1 sunk, j1 hit, j2 hit, j3 sunk, a10 sunk, j10 sunk, e10 hit, f10 sunk";
    const shy = "c3 hit, d3 hit, e3 hit, f3 sunk, h5 hit, h6 hit, h7 sunk, c6 sunk, e8 sunk, b8 hit, b9 sunk";
    expect(liftOnEdges(hugging)).toBeGreaterThan(1);
    expect(liftOnEdges(shy)).toBeLessThan(0.1);
  });

  test("expects no cell to be safe from boats, whatever it makes of the larger ships", () => {
    const ships = "d10 e10 f10 g10, f1 g1 h1, a6 a7 a8, a1 a2, j1 j2, a10 b10".split(", ");
    const shots = ships.map((ship) => `${ship.replaceAll(" ", " hit, ")} sunk`).join(", ");
    const constraints = constraintsOf(parsePosition(PRESETS.classic, shots));
    const { shares } = beliefIn(constraints, strangerPrior(PRESETS.classic));
    const chances = constraints.allowed.map(({ id }) => shares[id]);
    expect(Math.max(...chances) / Math.min(...chances)).toBeLessThan(2.5);
  });

  test("knows that one miss loses when the other side has a sure finish", () => {
    const rules = createRules({ width: 4, height: 1, fleet: [2] });
    const incoming = [singleShot(parseCell(rules, "a1"), "hit")];
    const payoff = payoffFor({ rules, turns: [], shots: 1, own: { fleet: [[0, 1]], incoming } }, 4, createRandom(1));
    expect(payoff(0)).toBe(1);
    expect(payoff(1)).toBeCloseTo(0, 2);
  });
});

describe("placing", () => {
  const rules = PRESETS.classic;
  const fleetsOf = (style) => placeFleets(rules, style, createRandom(1), 60);
  const edgeShare = (style) => fleetsOf(style).flat(2).filter(onEdge).length / (60 * 20);

  test("packed fleets leave the boats 60 cells", () => {
    expect(new Set(fleetsOf("packed").map((fleet) => freeCells(rules, fleet.slice(0, 6)).length))).toEqual(
      new Set([60]),
    );
  });

  test("edge fleets hug the edge", () => expect(edgeShare("edges")).toBeGreaterThan(edgeShare("uniform") + 0.25));

  test("Admiral's larger ships never repeat", () => {
    expect(new Set(fleetsOf("admiral").map((fleet) => String(fleet.slice(0, 6)))).size).toBe(60);
  });

  test.each(STYLES)("%s fleets are legal", (style) => {
    for (const fleet of placeFleets(rules, style, createRandom(1), 3)) expect(checkFleet(rules, fleet)).toEqual(fleet);
  });

  test("rejection is uniform", () => {
    const tight = createRules({ width: 4, height: 3, fleet: [2, 1, 1] });
    const seen = new Map();
    const layouts = allLayouts(tight).length;
    for (const fleet of drawByRejection(tight, createRandom(1), layouts * 100)) {
      seen.set(String(fleet), (seen.get(String(fleet)) ?? 0) + 1);
    }
    expect(seen.size).toBe(layouts);
    const chiSquare = [...seen.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
    expect(chiSquare).toBeLessThan(layouts + 4 * Math.sqrt(2 * layouts));
  });

  test("the largest board is filled, and a fleet that cannot fit is refused", () => {
    const large = createRules({ width: 26, height: 26, fleet: [8, 6, 5, ["##", "#."], 3, 3, 1, 1] });
    expect(checkFleet(large, placerFor("edges")(large, createRandom(1)))).toHaveLength(8);
    const crowded = createRules({ width: 4, height: 4, fleet: [3, 3, 3] });
    expect(errorOf(() => placerFor("packed")(crowded, createRandom(1))).code).toBe("no-layout");
  });
});

test("Admiral takes a sure hit by the rough count too", () => {
  const view = soloView(parsePosition(PRESETS.hasbro, "j10 miss, a1 hit, a2 miss"), 1);
  for (let seed = 0; seed < 8; seed++)
    expect(shooterFor("admiral")(view, createRandom(seed))).toEqual([parseCell(PRESETS.hasbro, "b1")]);
});

test("the model of people gives the shares that it was fitted to", () => {
  const { shares } = JSON.parse(readFileSync("scripts/data/people-hasbro.json", "utf8"));
  const { chances } = odds(emptyPosition(PRESETS.hasbro), { weights: peopleHabit(PRESETS.hasbro) });
  for (const [cell, share] of shares.flat().entries()) expect(Math.abs(chances[cell] - share)).toBeLessThan(0.005);
  const corners = placeFleets(PRESETS.hasbro, "people", createRandom(1), 500)
    .flat(2)
    .filter((cell) => [0, 9, 90, 99].includes(cell));
  expect(corners.length / 2000).toBeCloseTo(0.178, 1);
});
