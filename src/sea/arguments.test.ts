import { expect, test } from "vitest";
import { junkAccepted } from "../testing/bad-arguments.js";
import { errorOf } from "../testing/errors.js";
import * as sea from "./index.js";

const rules = sea.createRules({ width: 4, height: 3, fleet: [2, 1] });
const fleet = [[0, 1], [11]];
const position = sea.parsePosition(rules, "a1 hit");
const game = sea.placeFleet(sea.placeFleet(sea.newGame(rules), 0, fleet), 1, fleet);
const view = sea.viewOf(game, 0);
const record = sea.toRecord(game);
const random = sea.createRandom(1);
const player = sea.playerFor("cadet");
const shots = [{ outcome: "hit" }, { outcome: "miss" }];
const rulesOf = (changes) => sea.createRules({ ...rules, salvo: 2, ...changes });

test("every function refuses junk with an error of ours", () => {
  const calls = {
    allLayouts: [position, 100, {}],
    bestChance: [position, 1, {}],
    bestPlay: [position, {}],
    cellName: [rules, 0],
    chartOf: [position],
    checkFleet: [rules, fleet],
    checkFleetFits: [rules, {}],
    checkStrategy: [position, sea.prove(position).strategy, sea.allLayouts(position, 100), 1],
    computerFleet: [rules, { level: "cadet", seed: 1, seat: 0 }],
    computerMove: [view, { level: "cadet", seed: 1, seat: 0 }],
    countLayouts: [position, {}],
    cover: [rules, 2, {}],
    createRandom: [1],
    createRules: [rules],
    emptyPosition: [rules],
    fire: [game, 0, [3]],
    fleetRemarks: [rules, fleet, sea.EMPTY_PROFILE],
    formatFleet: [rules, fleet],
    formatPosition: [position],
    formatRecord: [record],
    fromRecord: [record],
    hintFor: [view, {}],
    learn: [sea.EMPTY_PROFILE, { rules, ships: fleet }],
    likeliestCells: [position, sea.odds(position).chances, 1, random],
    newGame: [rules, 1],
    odds: [position, {}],
    pack: [rules, {}],
    parseCell: [rules, "a1"],
    parseFleet: [rules, "##..\n....\n...#"],
    parsePosition: [rules, "a1 hit"],
    parseProfile: [JSON.stringify(sea.EMPTY_PROFILE)],
    parseRecord: [sea.formatRecord(record)],
    parseRules: [JSON.stringify(rules)],
    placeFleet: [sea.newGame(rules), 0, fleet],
    placeFleets: [rules, "uniform", random, 1],
    placementsOf: [rules],
    placerFor: ["edges"],
    playerFor: ["cadet", sea.EMPTY_PROFILE],
    playGame: [rules, [player, player], {}],
    presetRules: ["hasbro"],
    profileMap: [rules, sea.EMPTY_PROFILE],
    prove: [position, {}],
    rateFleet: [rules, fleet, { games: 2 }],
    readFleet: [rules, "##..\n....\n...#", {}],
    readPosition: [rules, "a1 hit", {}],
    resign: [game, 0],
    reviewShots: [position, {}],
    salvoTurn: [rules, [0, 5], shots],
    shipsSeenIn: [position],
    shooterFor: ["cadet"],
    singleShot: [0, "sunk", 2],
    sinkFleet: [rules, fleet, player.shoot, {}],
    soloView: [position, 1],
    toRecord: [game, { seed: 1 }],
    unshotCells: [position],
    viewOf: [game, 0],
    withTurn: [position, sea.singleShot(1, "sunk")],
  };
  const noOptions = Object.entries(calls).flatMap(([name, sound]) =>
    sound.flatMap((argument, index) => (JSON.stringify(argument) === "{}" ? `${name} #${index} {}` : [])),
  );
  const sound = ["createRandom #0 2.5", 'createRandom #0 "junk"', "rateFleet #2 {}", "toRecord #1 {}"];
  expect(junkAccepted(sea, calls, [...noOptions, ...sound])).toEqual([]);
});

test.each([
  ["first", () => sea.newGame(rules, 2)],
  ["seat", () => sea.placeFleet(sea.newGame(rules), 2, fleet)],
  ["seat", () => sea.resign(game, "0")],
  ["cells", () => sea.fire(game, 0, 3)],
  ["ship", () => sea.cover(rules, 0)],
  ["rules.width", () => sea.newGame({ ...rules, width: 30 })],
  ["layouts", () => sea.checkStrategy(position, null, [])],
])("a near miss is refused, naming %s", (field, call) => expect(errorOf(call).place.field).toBe(field));

test("NaN is no budget, and a caller can tell too many layouts from too little work", () => {
  expect(errorOf(() => sea.prove(position, { budget: { work: Number.NaN } })).code).toBe("bad-budget");
  const empty = sea.emptyPosition(sea.presetRules("endgame-5"));
  expect(errorOf(() => sea.allLayouts(empty, 10)).code).toBe("too-many-layouts");
  expect(errorOf(() => sea.allLayouts(empty, 100, { budget: { work: 1 } })).code).toBe("out-of-budget");
});

test("a salvo's turn is totals or a list, as the rules say", () => {
  const totals = { cells: [0, 5], miss: 1, hit: 1, sunk: 0 };
  expect(sea.salvoTurn(rulesOf({}), [0, 5], shots)).toEqual(totals);
  expect(sea.salvoTurn(rulesOf({ tellEachShot: true }), [0, 5], shots)).toEqual({ ...totals, each: shots });
  expect(errorOf(() => sea.salvoTurn(rulesOf({}), [0], shots)).code).toBe("totals-mismatch");
});

test("nothing that is shared can be changed", () => {
  const isFrozen = (value) =>
    typeof value !== "object" || value === null || (Object.isFrozen(value) && Object.values(value).every(isFrozen));
  const shared = { ...sea, rules, presets: sea.presetRules("hasbro"), placements: sea.placementsOf(rules) };
  expect(Object.keys(shared).filter((name) => !isFrozen(shared[name]))).toEqual([]);
});

test("a caller's own rules may change between calls, and the odds follow", () => {
  const own = { ...rules, fleet: [1] };
  const layouts = () => sea.odds({ rules: own, turns: [] }).layouts;
  expect(layouts()).toBe(12n);
  own.width = 5;
  expect(layouts()).toBe(15n);
  own.fleet[0] = 5;
  expect(layouts()).toBe(3n);
});
