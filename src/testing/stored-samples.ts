// For each kind of stored data, by its key: values that two browsers may hold, and the `facts` in a value that no
// restore may lose. By default the whole value is one fact.
import fc from "fast-check";
import { formatRecord } from "../core/record.js";
import { presetRules } from "../hunt/presets.js";
import { PRESETS } from "../sea/presets.js";
import { fixture } from "./fixtures.js";

const { array, boolean, constant, constantFrom, dictionary, nat, record, subarray, uniqueArray } = fc;
const TWO = ["one", "two"];
const DAY = "2026-01-05";

const word = constantFrom("a", "b", "c", "d");
const plain = (fields) => record(fields, { noNullPrototype: true });
const each = (items) => items.map((item) => JSON.stringify(item));
/** Whatever has got further also holds all the steps on the way. */
const upTo = (count, name = "") => Array.from({ length: count + 1 }, (_, step) => `${name} ${step}`);
const beginnings = (items) => upTo(items.length).map((_, length) => String(items.slice(0, length)));
const seaRules = constantFrom(PRESETS.classic, PRESETS.hasbro, PRESETS.silent);

const names = { value: uniqueArray(word), facts: (list) => list };
const profile = {
  value: subarray([1, 2, 3, 4, 5]).map((moments) => ({
    version: 1,
    games: moments.map((at) => ({ at, began: at - 1, board: "board", ships: [[at]], shots: [] })),
  })),
  facts: ({ games }) => each(games),
};
const notes = {
  ids: TWO,
  value: plain({
    aim: constant([]),
    aimedAfter: nat(2),
    pencil: subarray([1, 2, 3].map((cell) => [cell, "ship"])),
    odds: constant(false),
    helped: boolean(),
  }),
  facts: ({ pencil, helped }) => [...each(pencil), ...(helped ? ["helped"] : [])],
};
const ATTAINMENTS = ["untried", "tried", "mended", "clean"];

export const SAMPLES = {
  "game:*": {
    ids: TWO,
    isText: true,
    value: array(constantFrom("x", "y"), { maxLength: 3 }).map((events) =>
      formatRecord({ version: 1, game: "hunt", rules: {}, start: {}, events }),
    ),
    facts: (text) => beginnings(JSON.parse(text).events),
  },
  "best:*": {
    ids: TWO,
    value: nat(3).map((score) => ({ score, game: `game-${score}` })),
    facts: ({ score }) => upTo(3 - score),
  },
  "result:*": {
    ids: TWO,
    value: nat(3).map((ended) => ({
      game: "sea",
      rules: "classic",
      level: "cadet",
      won: ended > 1,
      helped: false,
      ended,
    })),
    // Only a game's first ending counts.
    facts: ({ ended }) => upTo(3 - ended),
  },
  "daily:*": {
    ids: [`${DAY}:fleet`],
    value: plain({ day: constant(DAY), part: constant("fleet"), score: nat(3), late: boolean() }),
    facts: ({ others = [], ...first }) => [...each([first, ...others]), ...(first.late ? [] : ["in the streak"])],
  },
  "daily-play:*:fleet": {
    ids: [DAY],
    value: nat(4).map((count) => ({ shots: [0, 1, 2, 3].slice(0, count) })),
    facts: ({ shots }) => shots,
  },
  "daily-play:*:hunt": {
    ids: [DAY],
    value: plain({ moves: constant([]), slips: uniqueArray(word).map((moves) => moves.map((move) => [0, move])) }),
    facts: ({ slips }) => each(slips),
  },
  "daily-play:*:pencil": notes,
  "beside:*:notes-0": notes,
  "beside:*:notes-1": notes,
  "beside-seat:*:notes": notes,
  "beside:*:helped": { ids: TWO, value: boolean(), facts: (helped) => upTo(Number(helped)) },
  "beside:*:last-hunt": {
    ids: TWO,
    value: plain({ salvos: nat(3).map((count) => [[0], [1], [2]].slice(0, count)), isSeen: boolean() }),
    facts: ({ salvos, isSeen }) => [...each(salvos), ...(isSeen ? ["seen"] : [])],
  },
  "beside:*:seconds": { ids: TWO, value: nat(5), facts: (seconds) => upTo(seconds) },
  "seat:*": {
    ids: TWO,
    value: record({ token: word, since: nat(2), invite: constant("i") }, { requiredKeys: ["token", "since"] }),
    facts: ({ token, invite }) => [token, ...(invite ? [token + invite] : [])],
  },
  "chat:*": {
    ids: TWO,
    value: plain({
      seat: nat(1),
      guest: constantFrom("g", "h"),
      acts: array(constantFrom("x", "y"), { maxLength: 3 }),
    }).map((own) => ({ id: "i", game: "hunt", rules: "bear", maker: 0, names: ["", ""], updated: 0, ...own })),
    facts: ({ seat, guest, acts }) => beginnings(acts).map((begun) => `${seat} ${guest} ${begun}`),
  },
  "beside-chat:*:notes": notes,
  "room-seat:*": {
    ids: TWO,
    value: plain({ token: word, role: constant("host"), title: constant("6A"), since: nat(2) }),
    facts: ({ token }) => [token],
  },
  "beside-room:*:done": {
    ids: TWO,
    value: dictionary(word, constantFrom("tried", "solved")),
    facts: (done) => Object.entries(done).flatMap(([item, progress]) => upTo(Number(progress === "solved"), item)),
  },
  "problem-set:*": { ids: TWO, isText: true, value: word },
  "problem-set-results:*": {
    ids: TWO,
    value: plain({
      editions: subarray([["a"], ["a", "b"]]),
      entries: uniqueArray(word).map((pupils) => pupils.map((name) => ({ name, attainments: { a: "clean" } }))),
    }),
    facts: ({ editions, entries }) => each([...editions, ...entries]),
  },
  "problem-drafts": {
    value: dictionary(word, plain({ question: constantFrom("W", "Why") })),
    facts: (drafts) => Object.entries(drafts).flatMap(([name, { question }]) => upTo(question.length, name)),
  },
  "sets-given": names,
  "set-work:*": {
    ids: TWO,
    value: plain({ board: word, attainment: constantFrom(...ATTAINMENTS), slipped: boolean() }),
    facts: ({ attainment }) => upTo(ATTAINMENTS.indexOf(attainment)),
  },
  "attempt:*": {
    ids: TWO,
    value: plain({ board: word, attainment: constantFrom(...ATTAINMENTS), slipped: boolean(), at: nat(2) }),
    facts: ({ attainment, at }) => [...upTo(ATTAINMENTS.indexOf(attainment)), ...upTo(at, "at")],
  },
  "lessons-solved": names,
  "lessons-boards": {
    value: dictionary(word, constantFrom("1", "1.2")),
    facts: (boards) => Object.entries(boards).flatMap(([step, board]) => upTo(board.length, step)),
  },
  "hunt-practice": names,
  "sea-family-rules": {
    value: dictionary(word, seaRules).map((byName) => ({
      version: 1,
      named: Object.entries(byName).map(([name, rules]) => ({ name, rules })),
    })),
    facts: ({ named }) => named.map(({ name, rules }) => name[0] + JSON.stringify(rules)),
  },
  "sea-own-rules*": { value: seaRules },
  "sea-rules-drafts": {
    value: uniqueArray(word).map((edits) =>
      edits.map((name) => ({ from: { name: "", rules: PRESETS.classic }, edited: { name, rules: PRESETS.hasbro } })),
    ),
    facts: each,
  },
  "favourite-fleet:*": { ids: TWO, value: constant([[1, 2]]) },
  "profile:own": profile,
  "profile:rival:*": { ...profile, ids: TWO },
  "hunt-board:*": {
    ids: TWO,
    value: plain({ name: word, versions: uniqueArray(word) }).map((own) => ({ ...fixture("v2/drawn-board"), ...own })),
    facts: ({ name, versions }) => [name, ...versions.map((version) => name + version)],
  },
  "hunt-own-rules*": { value: constantFrom(presetRules(), presetRules("bear")) },
  "explorer-studies": names,
  "puzzle-draft*": { value: constantFrom("321-3021-2121-l15", "3211-21103-01402-25") },
  "puzzle-solutions-read": names,
};
