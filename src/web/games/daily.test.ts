import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { formatPosition } from "../../hunt/notation/position.js";
import { presetNameOf } from "../../hunt/presets.js";
import { solve } from "../../hunt/solver/solve.js";
import { checkFleet } from "../../sea/fleet.js";
import { daysAfter } from "../kit/history/days.js";
import { dailyHunt } from "./hunt/daily/table.js";
import { dailyFleet, FLEET_RULES } from "./sea/daily/table.js";

const daysFrom = (first, length) => Array.from({ length }, (_, index) => daysAfter(first, index));
const digest = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 24);

// People compare results across releases. If this fails, undo the change: never update these values.
test("no date's challenge ever changes", () => {
  const days = daysFrom("2025-12-01", 3700);
  const hunts = days.map(dailyHunt);
  const boards = [...new Set(hunts.map(({ start }) => start.rules))];
  expect({
    fleets: digest(days.map(dailyFleet)),
    hunts: digest(
      hunts.map(({ start, moves }) => [boards.indexOf(start.rules), formatPosition(start.position), moves]),
    ),
    boards: boards.map(presetNameOf),
    lines: digest(boards.map(({ lines, escape: exits, retreat }) => [lines, exits, retreat])),
  }).toMatchInlineSnapshot(`
    {
      "boards": [
        "wolf-and-sheep-6",
        "french-military",
        "bear",
        "wolf-and-sheep",
        "hare-and-hounds-17",
      ],
      "fleets": "dec921316867f534d4bc839d",
      "hunts": "d71d06d9dcdd8a0a2417fc50",
      "lines": "0e139f35a9a46f8d4dfb6306",
    }
  `);
});

test("every fleet is legal, none repeats for eight years, and Admiral's last shot is the one that sinks it", () => {
  const challenges = daysFrom("2026-01-05", 8 * 366).map(dailyFleet);
  const faulty = challenges.filter(({ fleet, admiral }) => {
    const decks = checkFleet(FLEET_RULES, fleet).flat();
    const sinks = decks.every((cell) => admiral.includes(cell)) && decks.includes(admiral.at(-1));
    return !sinks || new Set(admiral).size !== admiral.length;
  });
  expect(faulty).toEqual([]);
  expect(new Set(challenges.map(({ fleet }) => fleet.flat().sort().join())).size).toBe(challenges.length);
});

test("every hunt takes the moves that it promises, and has one best first move", () => {
  const solutions = new Map();
  for (const { start, moves } of daysFrom("2026-01-05", 728).map(dailyHunt)) {
    if (!solutions.has(start.rules)) solutions.set(start.rules, solve(start.rules));
    const [best, second] = solutions.get(start.rules).moves(start.position);
    expect([start.outcome, best.plies, second.plies === best.plies]).toEqual([null, 2 * moves - 2, false]);
  }
});
