import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../core/random.js";
import { errorOf } from "../testing/errors.js";
import { allLayouts, bruteSalvo, bruteTurns, smallRules } from "../testing/sea-brute-force.js";
import { parseCell } from "./cells.js";
import { fire, newGame, placeFleet, resign, shotsFor } from "./game.js";
import { unshotCells } from "./position.js";
import { fromRecord, toRecord } from "./record.js";
import { RULE_NAMES } from "./rules.js";
import { createRules } from "./rules-file.js";
import { viewOf } from "./view.js";

const small = { width: 4, height: 4, fleet: [2, 1] };
const cells = (names) => names.split(" ").map((name) => parseCell(small, name));
const fleet = [cells("a1 b1"), cells("d4")];

const started = (rules, fleets = [fleet, fleet]) => placeFleet(placeFleet(newGame(rules), 0, fleets[0]), 1, fleets[1]);
const played = (changes, ...salvos) =>
  salvos.reduce((game, names) => fire(game, game.toMove, cells(names)), started(createRules({ ...small, ...changes })));

function randomGame(rules, fleets, seed) {
  const random = createRandom(seed);
  const states = [started(rules, fleets)];
  for (let game = states[0]; game.phase === "playing"; game = states.at(-1)) {
    const view = viewOf(game, game.toMove);
    states.push(fire(game, game.toMove, random.shuffled(unshotCells(view)).slice(0, view.shots)));
  }
  return states;
}

describe("the referee", () => {
  test("a hit or a sinking earns another shot, and a miss passes the turn", () => {
    expect([["a1"], ["a1", "b1"], ["a1", "c1"]].map((shots) => played({}, ...shots).toMove)).toEqual([0, 0, 1]);
    expect(played({ shootAgain: false }, "a1").toMove).toBe(1);
  });

  test("the first to sink the whole fleet wins", () => {
    const game = played({}, "a1", "b1", "d4");
    expect(game).toMatchObject({ phase: "over", winner: 0 });
    expect(errorOf(() => fire(game, 1, cells("a1"))).code).toBe("game-over");
    expect(resign(played({}), 0).winner).toBe(1);
  });

  test("two shots that finish one ship are a hit and a sinking", () => {
    const game = played({ salvo: 3, tellSunkSize: true }, "a1 b1 c3");
    expect(game.turns[0][0]).toMatchObject({ miss: 1, hit: 1, sunk: 1, sizes: [2] });
  });

  test("a salvo by ships shrinks with the shooter's own fleet", () => {
    const game = played({ salvo: "ships", shootAgain: false }, "d4 c2");
    expect([shotsFor(game, 0), shotsFor(game, 1)]).toEqual([2, 1]);
  });

  test.each([
    ["repeated-shot", () => played({}, "a1", "a1")],
    ["repeated-in-salvo", () => played({ salvo: 2 }, "c3 c3")],
    ["salvo-size", () => played({ salvo: 2 }, "c3")],
    ["cell-blocked", () => played({ blocked: ["c3"] }, "c3")],
    ["cell-off-board", () => fire(played({}), 0, [16])],
    ["not-your-turn", () => fire(played({}), 1, [0])],
    ["still-placing", () => fire(newGame(createRules(small)), 0, [0])],
    ["already-placed", () => placeFleet(played({}), 0, fleet)],
  ])("refuses with %s", (code, move) => expect(errorOf(move).code).toBe(code));
});

describe("on random rules", () => {
  const check = (property) =>
    fc.assert(
      fc.property(smallRules(), fc.integer(), (rules, seed) => {
        const layouts = allLayouts(rules);
        fc.pre(layouts.length > 1);
        property(createRules(rules), createRandom(seed).shuffled(layouts), seed);
      }),
      { numRuns: 60 },
    );

  test("the draw varies every rule, so that no property test can pass one over", () => {
    const drawn = fc.sample(smallRules(), 200);
    const fixed = RULE_NAMES.filter((name) => new Set(drawn.map((rules) => JSON.stringify(rules[name]))).size < 2);
    expect(fixed).toEqual([]);
  });

  test("who shoots, how many shots they have and who wins all follow from the fleets", () => {
    check((rules, layouts, seed) => {
      const shot = [new Set(), new Set()];
      const afloat = (seat) => layouts[seat].filter((ship) => ship.some((cell) => !shot[1 - seat].has(cell)));
      const open = rules.width * rules.height - rules.blocked.length;
      for (const game of randomGame(rules, layouts, seed).slice(1)) {
        const { seat, cells } = game.events.at(-1);
        expect(cells).toHaveLength(Math.min(bruteSalvo(rules, afloat(seat)), open - shot[seat].size));
        for (const cell of cells) shot[seat].add(cell);
        const again = rules.shootAgain && layouts[1 - seat].flat().some((cell) => cells.includes(cell));
        if (afloat(1 - seat).length === 0) expect(game.winner).toBe(seat);
        else expect(game).toMatchObject({ phase: "playing", toMove: again ? seat : 1 - seat });
      }
    });
  });

  test("answers agree with the brute force", () => {
    check((rules, layouts, seed) => {
      const game = randomGame(rules, layouts, seed).at(-1);
      const salvos = game.turns[0].map((turn) => turn.cells);
      expect(game.turns[0]).toEqual(bruteTurns(rules, layouts[1], salvos));
    });
  });
});

test("a damaged record names the event", () => {
  const record = toRecord(played({}, "a1"));
  const damaged = { ...record, events: [...record.events, record.events[2]] };
  expect(errorOf(() => fromRecord(damaged))).toMatchObject({ code: "repeated-shot", place: { field: "events[3]" } });
});
