import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeText } from "../../core/text.js";
import { formatMove } from "../../hunt/notation/move.js";
import { parseLine } from "../../hunt/notation/parse-line.js";
import { presetRules } from "../../hunt/presets.js";
import { errorOf } from "../../testing/errors.js";
import { odds } from "../odds/odds.js";
import { PRESETS } from "../presets.js";
import { parseRules } from "../rules-file.js";
import { readFleet } from "./fleet.js";
import { readPosition } from "./position.js";

const sample = (name) => decodeText(readFileSync(new URL(`../../testing/inputs/${name}`, import.meta.url)));
const rulesOf = (name) => PRESETS[name] ?? parseRules(sample(name));
const codesOf = ({ remarks }) => remarks.map(({ code }) => code);

/** The layouts that fit “c3 miss, h7 miss, e2 hit”. */
const THREE_SHOTS = 159_342_557_641_555n;

test.each([
  ["paper-dots.csv", "classic", THREE_SHOTS, ["marks-read"]],
  ["emoji-position.txt", "classic", THREE_SHOTS, ["marks-read"]],
  ["emoji-then-shot.txt", "classic", 40_420_213_615_767n, ["marks-read"]],
  ["letter-rows-position.txt", "classic", THREE_SHOTS, ["lettered-rows"]],
  ["chat.txt", "classic", THREE_SHOTS, ["chat"]],
  ["messenger.txt", "classic", THREE_SHOTS, ["skipped", "chat"]],
  ["ru-words.txt", "classic", THREE_SHOTS, []],
  ["cp866.txt", "classic", THREE_SHOTS, []],
  ["sunk-by-name.txt", "hasbro", 68_973_379n, ["name-size"]],
  ["no-sinkings.txt", "no-sinkings.json", 252n, []],
  ["chat-questions.txt", "classic", 1_155_604_859_883_786n, ["answer-read", "chat"]],
  ["chat-corrected.txt", "classic", 24_636_269_249_786n, ["answer-mended", "name-size", "answer-mended", "chat"]],
  ["sea-dot-miss.txt", "rules-6x6.json", 5134n, ["marks-read"]],
  ["sea-x-sunk-and-hit.txt", "rules-6x6.json", 4197n, ["marks-read"]],
])("%s is a position", (name, rules, layouts, remarks) => {
  const written = readPosition(rulesOf(rules), sample(name));
  expect([odds(written.position).layouts, codesOf(written)]).toEqual([layouts, remarks]);
});

test.each([
  ["nested-list.txt", "classic", ["marks-read"]],
  ["zero-based.csv", "classic", ["from-zero", "marks-read"]],
  ["o-ships.txt", "classic", ["marks-read"]],
  ["ship-ends.txt", "classic", ["ship-ends"]],
  ["letter-rows-fleet.txt", "hasbro", ["lettered-rows", "marks-read"]],
  ["ship-names.txt", "hasbro", ["name-size", "ship-direction", ...new Array(4).fill("name-size")]],
  ["touching-ambiguous.txt", "touching.json", ["marks-read", "several-splits"]],
])("%s is a fleet", (name, rules, remarks) => {
  const written = readFleet(rulesOf(rules), sample(name));
  expect([written.fleet.length, codesOf(written)]).toEqual([rulesOf(rules).fleet.length, remarks]);
});

test("answers in order are not taken for totals", () => {
  const { code, message } = errorOf(() => readPosition(PRESETS["salvo-3"], sample("salvo-in-order.txt")));
  expect([code, message]).toEqual(["answers-in-order", expect.stringMatching(/in order.*“2 miss, 1 hit”.*salvo-each/)]);
});

test.each(["hunt-result.txt", "hunt-short.txt"])("%s is a hunt record", (name) => {
  expect(parseLine(presetRules("wolf-and-sheep-6"), sample(name)).moves.map(formatMove)).toEqual(["d6-c5", "a1-b2"]);
});
