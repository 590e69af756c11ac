import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../core/random.js";
import { formatRecord } from "../core/record.js";
import { errorOf } from "../testing/errors.js";
import { fixture } from "../testing/fixtures.js";
import { fittingLayouts, smallPositions, smallRules } from "../testing/sea-brute-force.js";
import { corrected, findCorrections } from "./advice/corrections.js";
import { recordOfNotes, replayNotes } from "./advice/notes.js";
import {
  announce,
  answerInOrder,
  answerKey,
  answerOf,
  decodeAnswer,
  possibleShotAnswers,
  shotAnswers,
} from "./answer.js";
import { namedCells, rowsOf } from "./cells.js";
import { fire, newGame, placeFleet, shotsFor } from "./game.js";
import { chartOf } from "./marks.js";
import { parsePosition } from "./notation/position.js";
import { odds } from "./odds/odds.js";
import { emptyPosition, withTurn } from "./position.js";
import { PRESET_GROUPS, PRESET_NAMES, PRESETS, presetOf } from "./presets.js";
import { fromRecord, toRecord } from "./record.js";
import { createRules } from "./rules-file.js";
import { viewOf } from "./view.js";

const BOARD = { width: 5, height: 5, fleet: [3, 2, 1] };
const cells = (names) => namedCells(BOARD, names.split(" "));
const FLEET = [cells("a1 b1 c1"), cells("a3 a4"), cells("e5")];
const [miss, hit, sunk] = ["miss", "hit", "sunk"].map((outcome) => (size) => ({ outcome, ...(size && { size }) }));

function played(changes, ...salvos) {
  const game = placeFleet(placeFleet(newGame(createRules({ ...BOARD, ...changes })), 0, FLEET), 1, FLEET);
  return salvos.reduce((now, names) => fire(now, now.toMove, cells(names)), game);
}

describe("the referee", () => {
  const answer = (changes, salvo) => answerOf(played({ salvo: 4, ...changes }, salvo).turns[0][0]);

  test("lists a ship struck twice twice, and the shot that finishes one under sunk", () => {
    const totals = { miss: 0, hit: 3, sunk: 1, sizes: [2], hitSizes: [3, 3, 2] };
    expect(answer({ tellHitSize: true }, "a3 a1 a4 b1")).toEqual(totals);
  });

  test("answers each shot in the order given", () => {
    expect(answer({ tellEachShot: true }, "a4 e1 a3 e5").each).toEqual([hit(), miss(), sunk(), sunk()]);
    expect(answer({ tellEachShot: true, tellHitSize: true }, "a3 a4 e1 b1").each).toEqual([
      hit(2),
      sunk(2),
      miss(),
      hit(3),
    ]);
  });

  test("ends a silent game, with no sinking told", () => {
    const game = played({ tellSunk: false }, "e5", "a3", "a4", "a1", "b1", "c1");
    expect(game.turns[0].map(answerKey)).toEqual(new Array(6).fill("hit"));
    expect(game).toMatchObject({ phase: "over", winner: 0 });
    expect(chartOf(viewOf(game, 0))).toMatchObject({ sunkShips: [], marks: expect.not.arrayContaining(["sunk"]) });
  });

  test("gives as many shots as the shooter's largest ship afloat has cells", () => {
    const largest = { salvo: "largest", tellSunkSize: true, shootAgain: false };
    const left = (salvo) => shotsFor(played(largest, salvo), 1);
    expect([left("a1 b1 e1"), left("a3 a4 e5"), left("a1 b1 c1")]).toEqual([3, 3, 2]);
  });
});

test("252 layouts fit a silent grid, where x is any hit", () => {
  const rules = createRules({ width: 4, height: 4, fleet: [3, 2, 1], touching: "anywhere", tellSunk: false });
  expect(odds(parsePosition(rules, "....\n..x.\n.o..\nx...")).layouts).toBe(252n);
});

test.each([
  ["silent", (cell) => ({ cells: [cell], miss: 0, hit: 1, sunk: 0 })],
  ["hasbro-named", (cell) => ({ cells: [cell], miss: 0, hit: 1, sunk: 0, hitSizes: [4] })],
  ["salvo-each", (cell) => ({ cells: [cell, 0, 99], ...answerInOrder([hit(), miss(), sunk()]) })],
])("under %s the odds stay exact", (name, turnAt) => {
  expect(odds(withTurn(emptyPosition(PRESETS[name]), turnAt(44))).exact).toBe(true);
});

test("a hit's corners are not known to be empty where a ship's cells join there", () => {
  const empty = (fleet) => {
    const rules = createRules({ width: 3, height: 3, fleet });
    const signs = chartOf(parsePosition(rules, "b2 hit")).marks.map((mark) => (mark === "empty" ? "-" : "."));
    return rowsOf(rules, signs).map((row) => row.join(""));
  };
  expect(empty([2])).toEqual(["-.-", "...", "-.-"]);
  expect(empty([["#.", ".#"]])).toEqual([".-.", "-.-", ".-."]);
});

test.each([
  [{ tellSunk: false, salvo: "ships" }, "sinkings"],
  [{ tellSunk: false, salvo: "largest", tellHitSize: true }, "sinkings"],
  [{ tellSunk: false, tellSunkSize: true }, "sunkSize"],
  [{ salvo: "largest" }, "sizes"],
])("%j would leak, and is refused", (changes, leak) => {
  expect(errorOf(() => createRules({ ...BOARD, ...changes }))).toMatchObject({ code: "rules-leak", params: { leak } });
});

test.each([
  ["classic", [hit(4)], "tellHitSize", "hasbro-named"],
  ["silent", [sunk()], "tellSunk", "classic"],
  ["salvo-3", [hit(), miss(), miss()], "tellEachShot", "salvo-each"],
])("under %s, %j names the rule and a preset that allow it", (name, shots, rule, preset) => {
  const turn = { cells: [0, 22, 44].slice(0, shots.length), ...answerInOrder(shots) };
  expect(errorOf(() => withTurn(emptyPosition(PRESETS[name]), turn)).params).toEqual({ rule, preset });
  expect(withTurn(emptyPosition(PRESETS[preset]), turn).turns).toEqual([turn]);
});

test("totals do not pass for an answer to each shot, unless every shot fared alike", () => {
  const given = (answer) => withTurn(emptyPosition(PRESETS["salvo-each"]), { cells: [0, 22], sunk: 0, ...answer });
  expect(errorOf(() => given({ miss: 1, hit: 1 })).code).toBe("each-shot-needed");
  expect(errorOf(() => given({ miss: 2, hit: 0, each: [hit(), miss()] })).code).toBe("totals-disagree");
  expect(given({ miss: 2, hit: 0 }).turns[0].each).toEqual([miss(), miss()]);
});

test("a rule at its default is left out, and every preset is valid and listed once", () => {
  const spelledOut = createRules({ ...PRESETS.classic, tellSunk: true, tellHitSize: false, tellEachShot: false });
  expect(JSON.stringify(spelledOut)).toBe(JSON.stringify(fixture("v1/sea").rules));
  expect(presetOf({ ...PRESETS.classic, tellSunk: true })).toBe("classic");
  for (const rules of Object.values(PRESETS)) expect(createRules(rules)).toEqual(rules);
  expect(Object.values(PRESET_GROUPS).flat().sort()).toEqual(PRESET_NAMES.toSorted());
});

test("stored games and notes under the house rules open whole", () => {
  const [game, notes] = [fixture("v2/sea-house-rules"), fixture("v2/sea-notes-house-rules")];
  const opened = fromRecord(game).game;
  expect(opened.turns[0].map(answerKey)).toEqual(["hit2,miss,sunk2", "hit3,hit3,sunk3"]);
  expect(formatRecord(toRecord(opened))).toBe(formatRecord(game));
  const { position } = replayNotes(notes);
  expect(position.turns).toEqual(opened.turns[0]);
  expect(formatRecord(recordOfNotes(position))).toBe(formatRecord(notes));
});

describe("on random rules", () => {
  test("an answer survives JSON, and being taken apart", () => {
    fc.assert(
      fc.property(smallPositions(), ({ rules, turns }) => {
        for (const { cells: _, ...answer } of turns) {
          expect(decodeAnswer(JSON.parse(JSON.stringify(answer)))).toEqual(answer);
          expect(announce(rules, shotAnswers(answer))).toEqual(answer);
        }
      }),
      { numRuns: 40 },
    );
  });

  test("one misheard shot is among the corrections, and each of them mends the position", () => {
    fc.assert(
      fc.property(smallPositions(smallRules(fc.constantFrom(1, 2))), fc.integer(), (honest, seed) => {
        fc.pre(honest.turns.length > 0 && fittingLayouts(honest).length > 0);
        const random = createRandom(seed);
        const index = random.pick([...honest.turns.keys()]);
        const truth = honest.turns[index];
        const heard = shotAnswers(truth).with(0, random.pick(possibleShotAnswers(honest.rules)));
        const position = {
          ...honest,
          turns: honest.turns.with(index, { cells: truth.cells, ...announce(honest.rules, heard) }),
        };
        fc.pre(fittingLayouts(position).length === 0);
        const { corrections } = findCorrections(position);
        expect(corrections).toContainEqual({ kind: "answer", index, turn: truth });
        for (const correction of corrections) expect(fittingLayouts(corrected(position, correction))).not.toEqual([]);
      }),
      { numRuns: 25 },
    );
  });
});
