import { describe, expect, test } from "vitest";
import * as hunt from "../src/hunt/index.js";
import * as messages from "../src/i18n/index.js";
import * as sea from "../src/sea/index.js";
import { fixture } from "../src/testing/fixtures.js";

/** Exports that CHANGELOG.md withdraws. */
const WITHDRAWN = { sea: ["listLayouts"], hunt: [], messages: [] };

test.each(Object.entries({ sea, hunt, messages }))(
  "kletka/%s exports all that was released and not withdrawn",
  (name, library) => {
    expect(fixture("v1/exports")[name].filter((exported) => !(exported in library))).toEqual(WITHDRAWN[name]);
  },
);

describe("a golden game replays as it did at the release:", () => {
  test.each(fixture("v1/golden-sea"))("$preset", ({ preset, record, winner, answers, midway }) => {
    const { game } = sea.fromRecord(record);
    expect(game.rules).toEqual(sea.presetRules(preset));
    expect(game.winner).toBe(winner);
    expect([0, 1].map((seat) => sea.formatPosition(sea.viewOf(game, seat)))).toEqual(answers);
    expect(sea.formatRecord(sea.toRecord(game))).toBe(sea.formatRecord(record));

    const earlier = sea.fromRecord({ ...record, events: record.events.slice(0, midway.events) }).game;
    expect(earlier.toMove).toBe(midway.toMove);
    expect(sea.viewOf(earlier, earlier.toMove)).toMatchObject(midway.view);
    // The released view is plain data, as a program may have stored it.
    expect(sea.chartOf(midway.view).marks).toEqual(midway.marks);
  });

  test.each(fixture("v1/golden-hunt"))("$preset", ({ preset, record, plies, outcome }) => {
    const { game } = hunt.fromRecord(record);
    const described = (position) =>
      `${hunt.formatPosition(position)}: ${hunt.legalMoves(game.rules, position).map(hunt.formatMove).join(" ")}`;
    expect(game.rules).toEqual(hunt.presetRules(preset));
    expect(game.positions.slice(0, -1).map(described)).toEqual(plies);
    expect(game.outcome).toEqual(outcome);
    expect(hunt.formatRecord(hunt.toRecord(game))).toBe(hunt.formatRecord(record));
  });
});
