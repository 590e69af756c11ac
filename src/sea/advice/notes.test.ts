import { describe, expect, test } from "vitest";
import { errorOf } from "../../testing/errors.js";
import { fixture as storedFixture } from "../../testing/fixtures.js";
import { parsePosition } from "../notation/position.js";
import { PRESETS } from "../presets.js";
import { fromRecord, toRecord } from "../record.js";
import { recordOfNotes, replayNotes, withNewTurns } from "./notes.js";

const notes = recordOfNotes(parsePosition(PRESETS.classic, "a1 miss"));

test.each([
  [{ events: [...notes.events, ...notes.events] }, "repeated-shot", "events[1]"],
  [{ events: [{ ...notes.events[0], hit: 1 }] }, "totals-mismatch", "events[0]"],
  [{ events: [{ type: "fire" }] }, "not-one-of", "events[0].type"],
  [{ start: { grid: ["..."] } }, "grid-height", "start.grid"],
  [{ version: 2 }, "newer-record", undefined],
])("notes damaged by %j are refused", (damage, code, field) => {
  const error = errorOf(() => replayNotes({ ...notes, ...damage }));
  expect([error.code, error.place.field]).toEqual([code, field]);
});

// Every later version must open these files as they stand. Add new ones, but never change these.
describe("records of format 1 open whole:", () => {
  const fixture = (name) => storedFixture(`v1/${name}`);

  test.each([
    ["sea", { phase: "playing", toMove: 0, winner: null }],
    ["sea-salvo", { phase: "over", winner: 1 }],
  ])("%s", (name, state) => {
    const { game, details } = fromRecord(fixture(name));
    expect(game).toMatchObject(state);
    expect(toRecord(game, details)).toEqual(fixture(name));
  });

  test("sea-notes", () => {
    const { position, details } = replayNotes(fixture("sea-notes"));
    expect(position.turns).toHaveLength(3);
    expect(recordOfNotes(position, details)).toEqual(fixture("sea-notes"));
  });
});

test("the newest lines of a chat are added, and those that overlap the notes count once", () => {
  const read = (text) => parsePosition(PRESETS.classic, text);
  const notes = read("c3 miss, e5 hit");
  expect(withNewTurns(notes, read("e5 hit, e6 sunk").turns)).toEqual(read("c3 miss, e5 hit, e6 sunk"));
  expect(errorOf(() => withNewTurns(notes, read("e5 miss").turns)).code).toBe("repeated-shot");
});
