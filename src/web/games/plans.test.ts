import { describe, expect, test } from "vitest";
import { numbersFrom } from "../../core/ranges.js";
import { sumOf } from "../../core/sum.js";
import * as hunt from "../../hunt/index.js";
import { PLANS } from "../../i18n/web/plans/index.js";
import { freeCells } from "../../sea/free-cells.js";
import { answerShots } from "../../sea/game.js";
import { odds } from "../../sea/odds/odds.js";
import { emptyPosition } from "../../sea/position.js";
import { PRESETS } from "../../sea/presets.js";
import { hidingPlaces } from "../../sea/proofs/cover.js";
import { roomBound } from "../../sea/reasons/room-bound.js";
import { puzzleFromCode, solvePuzzle } from "../../solitaire/index.js";
import { ladder } from "./hunt/questions/boards.js";
import { ONE_CRUISER, ONE_DESTROYER, TWO_DESTROYERS } from "./sea/lessons/odds-boards.js";
import { everyLayout } from "./sea/lessons/puzzles.js";
import { questionWork } from "./sea/questions/work.js";
import { holds, shipsAt, smallRules, sureCells, untouched } from "./sea/tasks/boards.js";
import { DRILLS } from "./solitaire/lessons/drills.js";

const { classic } = PRESETS;
const { shotsCase, roomCase, layoutsCase } = questionWork;

const answersOf = (id) => PLANS.find((plan) => plan.id === id).answers.en;
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
const listed = (numbers) => `${numbers.slice(0, -1).join(", ")} and ${numbers.at(-1)}`;
const cellsAt = (rules, names) => shipsAt(rules, names)[0];
const shots = (side, ship) => shotsCase(smallRules(side, [ship])).shots;
const movesOf = ({ plies }) => (plies === null ? null : Math.ceil(plies / 2));
const valueAt = (rules, text) =>
  hunt.solve(rules).value(text ? hunt.parsePosition(rules, text) : hunt.startPosition(rules));

function messagesIn(value) {
  if (typeof value !== "object") return [];
  return value.en ? [value] : Object.values(value).flatMap(messagesIn);
}

test.each(PLANS)("$id has the same numbers in both languages, and no gap in its minutes", (plan) => {
  for (const { en, ru } of messagesIn(plan)) expect(numbersIn(ru).sort(), en).toEqual(numbersIn(en).sort());
  const times = plan.stages.flatMap(({ minutes = "" }) => numbersIn(minutes));
  for (let at = 2; at < times.length; at += 2) expect(times[at]).toBe(times[at - 1]);
});

describe("the answers", () => {
  test("an example and a bound", () => {
    const ships = hidingPlaces(classic, 4);
    const diagonals = [0, 1, 2, 3].map((colour) =>
      numbersFrom(0, 99).filter((cell) => (Math.floor(cell / 10) + (cell % 10)) % 4 === colour),
    );
    expect(diagonals.flatMap((pattern) => untouched(ships, pattern))).toEqual([]);
    const [fewest, ...others] = [...new Set(diagonals.map(({ length }) => length))].sort();
    expect(fewest).toBe(shots(10, 4));
    const ending = PRESETS["endgame-5"];
    const grown = sumOf(ending.fleet.map((length) => 2 * (length + 1)));
    expect(grown).toBe((ending.width + 1) * (ending.height + 1));
    expect(sureCells(everyLayout(ending))).toEqual(expect.arrayContaining(cellsAt(ending, "a1 e1 a5 e5")));
    expect(numbersIn(answersOf("bound"))).toEqual([fewest, ...others, grown, 100 / 4, fewest]);
  });

  test("hiding the boats", () => {
    const places = shipsAt(classic, "d5 e5 f5 g5", "d1 e1 f1 g1", "a1 b1 c1 d1");
    const costs = places.map((ship) => 100 - freeCells(classic, [ship]).length);
    const { free, arrangements } = roomCase(classic);
    const { shipPoints, boardPoints, span, most } = roomBound(classic, [4, 3, 3, 2, 2, 2]);
    const bound = [shipPoints, boardPoints, boardPoints - shipPoints, most + 1, span, most + 1 + span + 1];
    expect(most).toBe(free);
    expect(numbersIn(answersOf("boats"))).toEqual([...costs, free, arrangements, ...bound]);
  });

  test("exact odds", () => {
    const counts = (rules, names) => {
      const layouts = everyLayout(rules);
      return [layouts.length, ...cellsAt(rules, names).map((cell) => layouts.filter((it) => holds(it, cell)).length)];
    };
    expect(new Set(counts(TWO_DESTROYERS, "a1 b1 c1 a2 c2 a3 b3 c3").slice(1)).size).toBe(1);
    const { chances } = odds(emptyPosition(classic));
    const [edge, middle] = cellsAt(classic, "c1 e5").map((cell) => chances[cell]);
    expect(edge).toBeCloseTo(Math.max(...chances), 12);
    expect(numbersIn(answersOf("odds"))).toEqual([
      ...counts(ONE_DESTROYER, "b2 b1 a1"),
      ...counts(ONE_CRUISER, "c3"),
      ...counts(TWO_DESTROYERS, "a1 b2"),
      ...[edge, middle].map((chance) => Math.round(100 * chance)),
    ]);
  });

  test("salvos", () => {
    const answerTo = (rules, fleet, cells) => {
      const { miss, hit, sunk } = answerShots(fleet, emptyPosition(rules), cells);
      return `${miss}${hit}${sunk}`;
    };
    const rules = smallRules(7, [4, 2, 1, 1, 1], 3);
    const fleet = shipsAt(rules, "a1 b1 c1 d1", "a3 b3", "a5", "c5", "e5");
    const cells = [...fleet.flat(), ...cellsAt(rules, "g1 g2 g3")];
    const salvos = cells.flatMap((a) =>
      cells.flatMap((b) => cells.flatMap((c) => (a < b && b < c ? [[a, b, c]] : []))),
    );
    const answers = new Set(salvos.map((salvo) => answerTo(rules, fleet, salvo)));
    const pond = smallRules(5, [3], 3);
    const split = (names) => {
      const given = everyLayout(pond).map((layout) => answerTo(pond, layout, cellsAt(pond, names)));
      return [...new Set(given)]
        .sort()
        .reverse()
        .map((answer) => given.filter((other) => other === answer).length);
    };
    const expected = [answers.size, everyLayout(pond).length, ...split("b3 c3 d3"), ...split("b2 c3 d4")];
    expect(numbersIn(answersOf("salvos"))).toEqual(expected);
  });

  test("the tournament", () => {
    const { before } = PLANS.find(({ id }) => id === "tournament");
    const [rounds, minutes, seconds, moves, longest] = numbersIn(before.text.en);
    expect(longest).toBe(2 * (minutes + (moves * seconds) / 60));
    expect(numbersIn(answersOf("tournament"))).toEqual([32 / 2 ** rounds, 32]);
  });

  test("a formula for the fewest shots", () => {
    const cases = [2, 3, 4].flatMap((ship) => numbersFrom(4, 10).map((side) => [ship, side, shots(side, ship)]));
    const odd = cases.filter(([ship, side, found]) => found !== Math.floor(side ** 2 / ship));
    expect(odd.map(([ship]) => ship)).toEqual([4, 4]);
    expect(numbersIn(answersOf("formula"))).toEqual([4, 10, ...odd.flatMap(([, side, found]) => [side, found])]);
    expect(shotsCase({ ...smallRules(7, [4]), height: 3 }).shots).toBe(3 * Math.floor(7 / 4));
  });

  test("counting layouts", () => {
    const count = (side, fleet) => Number(layoutsCase(smallRules(side, fleet)));
    for (const n of numbersFrom(2, 8)) {
      for (const k of numbersFrom(2, n)) expect(count(n, [k])).toBe(2 * n * (n - k + 1));
      expect(count(n, [1, 1])).toBe(((n - 1) * (n - 2) * (n ** 2 + 3 * n - 2)) / 2);
    }
    const boats = numbersFrom(2, 6).map((side) => numbersFrom(1, 10).findLast((n) => count(side, Array(n).fill(1))));
    const side = numbersFrom(5, 10).find((each) => count(each, classic.fleet));
    const years = count(10, classic.fleet) / (365.25 * 24 * 3600);
    const claims = ["2n(n − k + 1)", "(n − 1)(n − 2)(n² + 3n − 2)/2", `hold ${listed(boats)} boats`];
    for (const claim of [...claims, `a side of ${side}.`, `about ${Math.round(years / 1e6)} million`]) {
      expect(answersOf("counting")).toContain(claim);
    }
  });

  test("thinking backwards", () => {
    const rules = hunt.presetRules();
    const [best, ...others] = hunt.solve(rules).moves(hunt.startPosition(rules));
    const names = (winner) =>
      others
        .flatMap((each) => (each.winner === winner ? hunt.formatMove(each.move) : []))
        .sort()
        .join(" and ");
    const { Trapezium, Unit } = rules.named;
    const [trapezium, unit] = [Trapezium, Unit].map((placement) => movesOf(valueAt(rules, `${placement} b`)));
    for (const claim of [
      `in ${movesOf(valueAt(rules))} moves, starting with ${hunt.formatMove(best.move)}`,
      `${names("white")} win more slowly, and ${names("black")} lose`,
      `in ${trapezium} moves from the Trapezium and in ${unit} from the Unit`,
    ]) {
      expect(answersOf("backwards")).toContain(claim);
    }
    for (const placement of [Trapezium, Unit]) expect(valueAt(rules, `${placement} w`).winner).toBe("black");
  });

  test("Wolf and Sheep", () => {
    const [large, small] = ["wolf-and-sheep", "wolf-and-sheep-6"].map(hunt.presetRules);
    const solution = hunt.solve(large);
    expect(solution.value(hunt.startPosition(large)).winner).toBe("white");
    const options = solution.moves(hunt.parsePosition(large, "a1,c1,e1,g1/c3 w"));
    expect(options.find(({ move }) => move.from === "a1").winner).toBe("white");
    expect(["b", "w"].map((side) => valueAt(small, `a1,c1,e1/d6 ${side}`).winner)).toEqual(["black", "white"]);
  });

  test("the ladders", () => {
    const rows = numbersFrom(2, 9);
    const [two, three, four] = [2, 3, 4].map((hunters) => rows.map((each) => movesOf(valueAt(ladder(each, hunters)))));
    const [won, lost] = [true, false].map((wins) => rows.filter((_, at) => (three[at] !== null) === wins));
    expect(numbersIn(answersOf("ladders"))).toEqual([...won, ...three.filter(Boolean), ...lost]);
    expect([two.filter(Boolean).length, four.filter(Boolean).length]).toEqual([0, rows.length]);
    for (const { points, lines } of rows.map((each) => ladder(each, 2))) {
      const neighbours = Object.keys(points).map((point) => lines.filter((line) => line.includes(point)).length);
      expect(Math.min(...neighbours)).toBe(3);
    }
  });

  test("Solitaire", () => {
    const puzzles = Object.values(DRILLS).map(({ code }) => puzzleFromCode(code));
    for (const puzzle of puzzles) expect(solvePuzzle(puzzle).solutions).toBe(1n);
    const { rows, columns, fleet } = puzzles[0];
    for (const parts of [rows, columns, fleet]) expect(numbersIn(answersOf("deduction"))).toEqual([sumOf(parts)]);
  });
});
