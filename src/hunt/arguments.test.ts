import { expect, test } from "vitest";
import { junkAccepted } from "../testing/bad-arguments.js";
import { errorOf } from "../testing/errors.js";
import * as hunt from "./index.js";

const rules = hunt.presetRules();
const game = hunt.newGame(rules);
const { position } = game;
const move = { from: "A", to: "2" };
const solution = hunt.solve(rules);
const record = hunt.toRecord(game);

test("every function refuses junk with an error of ours", () => {
  const calls = {
    newGame: [rules, position],
    playMove: [game, move],
    resign: [game, "white"],
    undo: [game, 1],
    createRules: [rules],
    parseRules: [JSON.stringify(rules)],
    presetRules: ["bear"],
    nameOf: [rules, position],
    formatTree: [rules, hunt.parseLine(rules, "A-2").tree],
    formatMove: [move],
    parseMove: [rules, position, "A-2"],
    parseLine: [rules, "A-2", position],
    formatPosition: [position],
    parsePosition: [rules, "1,3,A/5", "white"],
    chooseMove: [game, "perfect", hunt.createRandom(1), solution],
    offersToResign: [game],
    createPosition: [rules, position],
    legalMoves: [rules, position],
    positionAfter: [position, move],
    startPosition: [rules],
    fromRecord: [record],
    parseRecord: [hunt.formatRecord(record)],
    formatRecord: [record],
    toRecord: [game, { seed: 1 }],
    reviewLine: [solution, position, [move]],
    countPositions: [rules],
    solve: [rules, { maxPositions: 1e6 }],
    solveWinner: [rules, position, {}],
    findStrategy: [solution, position, () => {}],
    checkStrategy: [rules, hunt.findStrategy(solution)],
  };
  const meansNone = [
    "parseLine #2 null",
    "parseLine #2 NaN",
    "chooseMove #3 null",
    "findStrategy #1 null",
    "toRecord #1 {}",
    "solve #1 {}",
    "solveWinner #1 null",
    "solveWinner #2 {}",
  ];
  expect(junkAccepted(hunt, calls, meansNone)).toEqual([]);
});

test("a near miss is refused, with the values that would do", () => {
  expect(errorOf(() => hunt.resign(game, "White")).message).toBe('field “side”: Expected one of: "white", "black".');
  expect(errorOf(() => hunt.createPosition(rules, { ...position, toMove: "w" })).place.field).toBe("position.toMove");
  expect(errorOf(() => hunt.newGame({ ...rules, black: "Z" })).code).toBe("unknown-point");
});

test("rules cannot be changed under those who share them, but a changed copy works", () => {
  expect(() => hunt.presetRules().lines.pop()).toThrow(TypeError);
  expect(() => hunt.PRESET_NAMES.pop()).toThrow(TypeError);
  const retreating = { ...rules, retreat: true };
  const advanced = hunt.parsePosition(retreating, "4,5,6/B w");
  expect(hunt.legalMoves(retreating, advanced).length).toBeGreaterThan(hunt.legalMoves(rules, advanced).length);
});
