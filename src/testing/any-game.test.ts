// What any game must pass, after OpenSpiel's RandomSimTest: random games on random rules, checked after every event.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../core/random.js";
import { formatRecord, RECORD_VERSIONS } from "../core/record.js";
import { GAME_KINDS } from "../server/games/sitting.js";
import { ONLINE_GAMES } from "../wire/games.js";
import { errorOf } from "./errors.js";
import { MODELS } from "./game-models.js";

const MOST_EVENTS = 1000;
const DETAILS = { title: "Стрелка", seed: 7, players: [{ name: "<b>" }, {}] };

test("every kind of record has a model here", () => {
  expect(Object.keys(MODELS).sort()).toEqual(Object.keys(RECORD_VERSIONS).sort());
});

describe.each(Object.entries(MODELS))("%s", (kind, model) => {
  const { starts, next, stateOf = (state) => state, toRecord, fromRecord, winner, twin, viewOf } = model;

  function playOut(start, seed) {
    const [states, random] = [[start], createRandom(seed)];
    for (let state = next(start, random); state; state = next(state, random)) {
      expect(states.push(state)).toBeLessThan(MOST_EVENTS);
    }
    return states.map(stateOf);
  }
  const forAll = (property) => fc.assert(fc.property(starts, fc.nat(), property), { numRuns: 20 });

  test("a game ends, changes no earlier state, and goes the same way from a copy", () => {
    forAll((start, seed) => {
      const copy = structuredClone(start);
      const games = playOut(start, seed);
      expect(start).toEqual(copy);
      expect(playOut(copy, seed)).toEqual(games);
      if (winner) expect(games.findIndex((game) => winner(game) !== null)).toBe(games.length - 1);
    });
  });

  test("each event adds one to the record, whose text opens as the same game", () => {
    forAll((start, seed) => {
      const games = playOut(start, seed);
      const whole = toRecord(games.at(-1), DETAILS);
      expect(whole.game).toBe(kind);
      for (const [index, game] of games.entries()) {
        const record = toRecord(game, DETAILS);
        expect(record.events).toEqual(whole.events.slice(0, index));
        const opened = fromRecord(JSON.parse(formatRecord(record)));
        expect(opened.game).toEqual(game);
        if (opened.details) expect(opened.details).toEqual(DETAILS);
      }
    });
  });

  test("a record is refused if it is damaged, too new or another game's", () => {
    forAll((start, seed) => {
      const record = toRecord(playOut(start, seed).at(-1));
      const { events, version } = record;
      const refusal = (changes) => errorOf(() => fromRecord({ ...record, ...changes }));
      expect(refusal({ events: [...events, { type: "junk" }] }).place.field).toContain(`events[${events.length}]`);
      expect(refusal({ version: version + 99 }).code).toBe("newer-record");
      expect(refusal({ version: 1, game: Object.keys(MODELS).find((other) => other !== kind) }).code).toBe(
        "wrong-record",
      );
    });
  });

  if (!ONLINE_GAMES.includes(kind)) return;

  function refereeOf(game) {
    const { rules, events } = toRecord(game);
    return events.reduce((referee, event) => referee.after(event), GAME_KINDS[kind].start(rules));
  }
  const seenBy = (referee, viewer) => JSON.parse(`{${referee.viewMembers(viewer, {})}}`);

  test("the server's referee waits for somebody until the same end, and only then gives the record", () => {
    forAll((start, seed) => {
      for (const game of playOut(start, seed)) {
        const [referee, isOver] = [refereeOf(game), winner(game) !== null];
        expect(referee.result?.winner ?? null).toBe(winner(game));
        expect(referee.awaits(0) || referee.awaits(1)).toBe(!isOver);
        const record = isOver ? JSON.parse(JSON.stringify(toRecord(game))) : null;
        for (const viewer of [0, 1, "spectator"]) expect(seenBy(referee, viewer)).toMatchObject({ game: kind, record });
      }
    });
  });

  if (!twin) return;

  test("a secret that has not shown changes nothing that the opponent or a spectator sees", () => {
    let pairs = 0;
    forAll((start, seed) => {
      for (const game of playOut(start, seed).slice(0, -1).slice(0, 8)) {
        const other = twin(game);
        if (!other) continue;
        pairs++;
        expect(viewOf(other, 0)).toEqual(viewOf(game, 0));
        const [one, two] = [refereeOf(game), refereeOf(other)];
        for (const viewer of [0, "spectator"]) expect(seenBy(two, viewer)).toEqual(seenBy(one, viewer));
        expect(seenBy(two, 1)).not.toEqual(seenBy(one, 1));
      }
    });
    expect(pairs).toBeGreaterThan(20);
  });
});
