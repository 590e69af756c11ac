import { describe, expect, test } from "vitest";
import { errorOf } from "../../testing/errors.js";
import { PRESETS } from "../presets.js";
import { formatPosition, parsePosition, readPosition } from "./position.js";

const { classic } = PRESETS;
const clean = (text, rules = classic, options = {}) => formatPosition(readPosition(rules, text, options).position);
const failure = (text, rules = classic, options = {}) => errorOf(() => readPosition(rules, text, options));

describe("a chat", () => {
  const expected = "c3 miss\nh7 miss\ne2 hit\n";

  test.each([
    "24.12.2026, 18:01 - Anna K.: c3?\n24.12.2026, 18:01 - Ben: miss 😂\n24.12.2026, 18:02 - Anna K.: ok, h7\n24.12.2026, 18:02 - Ben: sorry, not a hit\n24.12.2026, 18:03 - Anna K.: hmm\n24.12.2026, 18:03 - Anna K.: E2!\n24.12.2026, 18:04 - Ben: that's a hit :(\n24.12.2026, 18:05 - Anna K.: should I try e3?",
    "Аня, [24.12.2026 18:01]\nв3\n\nБоря, [24.12.2026 18:01]\nне попала)))\n\nАня, [24.12.2026 18:02]\nбью з7\n\nБоря, [24.12.2026 18:02]\nпусто\n\nАня, [24.12.2026 18:03]\nд2\n\nБоря, [24.12.2026 18:03]\nподбила 😡",
    "anna — Today at 6:01 PM\nc3\nben — Today at 6:01 PM\n> c3\nmiss\nanna — Today at 6:02 PM\nh7\nben — Today at 6:02 PM\nh7 miss\nanna — Today at 6:03 PM\ne2\nben — Today at 6:03 PM\n💥",
    "18:01 <anna> c3\n18:01 <ben> miss\n18:02 <anna> h7\n18:02 <ben> miss\n18:03 <anna> e2\n18:03 <ben> hit\n18:04 <anna> e3",
    "Player 1: c3\nPlayer 2: miss\nPlayer 1: h7\nPlayer 2: miss\nPlayer 1: e2\nPlayer 2: hit",
    "— в3\n— мимо\n— з7\n— мимо\n— д2\n— ранил",
    "c3 miss 18:01\nh7 miss 18:02\ne2 hit 18:03",
    "Shot 1: c3 M\nShot 2: h7 M\nShot 3: e2 H",
    "c3 miss, h7 miss, e2 hit. What about e3?",
    "`c3 miss`\n**h7** miss\ne2 hit\nКуда дальше?",
    '[["c3", "miss"], ["h7", "miss"], ["e2", "hit"]]',
    "Look: http://localhost:8080/#/adviser?rules=classic&position=c3+miss%0Ah7+miss%0A\ne2 hit",
  ])("reads %j", (text) => expect(clean(text)).toBe(expected));

  test("asks whose shots to take when both players are shooting", () => {
    const text = "Я: в3\nОн: мимо. а1\nЯ: ранил\nОн: а2\nЯ: мимо\nЯ: з7\nОн: убил";
    expect(failure(text)).toMatchObject({ code: "several-shooters", params: { names: "Я, Он" }, place: { line: 2 } });
    expect(["я", "Он"].map((speaker) => clean(text, classic, { speaker }))).toEqual([
      "c3 miss\nh7 sunk\n",
      "a1 hit\na2 miss\n",
    ]);
    expect(failure(text, classic, { speaker: "Она" }).code).toBe("no-such-shooter");
  });

  test.each([
    ["Anna: c3\nAnna: h7\nBen: miss", "unclear-line"],
    ["Anna: c3 miss\nBen: hit", "unclear-line"],
    ["Anna: c3\nBen: mis\nAnna: h7 miss", "unclear-line"],
    ["http://host/#/adviser/k3j2", "link-without-position"],
    ["http://host/#/adviser?rules=hasbro&position=c3+miss", "link-rules-differ"],
  ])("refuses %j", (text, code) => expect(failure(text).code).toBe(code));
});

/** Messages split by slashes. The speakers take turns, and one who goes on begins with a plus. */
function chat(messages) {
  let turn = 1;
  const signed = (message) =>
    `${["Tom", "Sue"][message.startsWith("+") ? turn % 2 : ++turn % 2]}: ${message.replace(/^\+/, "")}`;
  return messages.split(" / ").map(signed).join("\n");
}
const shotsIn = (messages, options) => clean(chat(messages), classic, options).trim().replaceAll("\n", ", ");

test.each([
  ["is e5 a hit? / no, miss / a1 hit? / nope", "e5 miss, a1 miss"],
  ["e5 hit? / yes / e6 hit? / yep, sunk", "e5 hit, e6 sunk"],
  ["did I hit e5? / no / how about a1? / yes, hit!", "e5 miss, a1 hit"],
  ["e5 / +hit? / nah", "e5 miss"],
  ["e5 sunk? / hit", "e5 hit"],
  ["e5 / miss / +sorry, hit / e6 / hit / +you sank my destroyer", "e5 hit, e6 sunk 2"],
  ["e5 / hit / +and sunk", "e5 sunk"],
  [
    "hi / hey, ready? / let's try E5 🎯 / one sec / +miss :P / no way / +ok then a1 please / lol miss again",
    "e5 miss, a1 miss",
  ],
  ["e5 / hit, go again / yes!! / +e6 / ugh, you sank my ship / 🔥", "e5 hit, e6 sunk"],
  ["e5 / miss / do you think I'd have more luck at a1?", "e5 miss"],
  ["д5, попала? / нет, мимо / а1 попала? / да", "e5 miss, a1 hit"],
  ["привет / привет! / давай д5 / мимо)) / а если а1? / ранил / ура / +тогда а2 / убил(((", "e5 miss, a1 hit, a2 sunk"],
  ["бью по д5 / мимо / +ой, ранила", "e5 hit"],
  ["попал в д5? / не попал / ну а в 3 / опять мимо", "e5 miss, c3 miss"],
  ["д5 / ранил / +и убил", "e5 sunk"],
])("the chat “%s” is %s", (messages, shots) => expect(shotsIn(messages)).toBe(shots));

test.each([
  ["e5 / almost hit", 2],
  ["д5 / почти попала", 2],
  ["e5 / didn't miss", 2],
  ["д5 / не мимо", 2],
  ["д5 / ранил, но не убил", 2],
  ["e5 / hit... not!", 2],
  ["e5 / hit? no", 2],
  ["e5 / hit?", 2],
  ["e5 / no, hit", 2],
  ["e5 / yes, miss", 2],
  ["e5 / that would be a hit if I hadn't moved it", 2],
  ["e5 / i miss you", 2],
  ["e5 / ~miss~ hit", 2],
  ["e5 / hit or miss, guess", 2],
  ["e5 / nope", 2],
  ["e5 / ugh you got me", 2],
  ["e5 / lol 💀 / e6 / miss", 2],
  ["e5 miss? / yes", 2],
  ["e5 sunk? / no", 2],
  ["e5 hit? / +are you there? / yes", 3],
  ["e5 hit? / yes and no", 2],
  ["e5 hit / no", 2],
  ["e5 hit? / oh no", 2],
  ["e5 hit? / no / +yes", 3],
  ["e5 / miss / +no wait", 3],
  ["e5 / was it a hit", 2],
  ["д5 / нет попал", 2],
  ["e5 hit / miss", 2],
  ["is e5 a hit / no", 1],
  ["e5 / miss / +hit", 3],
  ["e5 / miss / the one below / sorry, hit", 4],
  ["e5 / hit / sunk? / yes", 3],
  ["e5 / miss / the one next to e5 / hit", 3],
  ["not e5 / miss", 1],
  ["e5 / miss / +e6 would have been good / a1 / miss", 3],
  ["you sank it / ok / e5 / miss", 1],
  ["e5 / miss / a1 / +a2 / hit", 3],
])("the chat “%s” is refused at line %i", (messages, line) => {
  expect(failure(chat(messages))).toMatchObject({ code: "unclear-line", place: { line } });
});

test.each([
  ["e5 / almost hit", { 2: "miss" }, "e5 miss"],
  ["e5 / miss / really? / oh wait, it is a hit", { 4: "hit" }, "e5 hit"],
  ["e5 / miss / oh wait, e5 was a hit", { 3: "hit" }, "e5 hit"],
  ["my lucky e5 / miss", { 1: "shot" }, "e5 miss"],
  ["e5 / miss / my phone is dead / +a1 / hit", { 3: "talk" }, "e5 miss, a1 hit"],
  ["e5 / +a1 / hit", { 1: "miss" }, "e5 miss, a1 hit"],
  ["e5 / nothing there, a1 / hit", { 2: "miss" }, "e5 miss"],
  ["e5 / close, e6 was better / a1 / hit", { 2: "miss" }, "e5 miss, a1 hit"],
])("the chat “%s”, settled as %j, is %s", (messages, settled, shots) => {
  expect(failure(chat(messages)).place.line).toBe(Number(Object.keys(settled)[0]));
  expect(shotsIn(messages, { settled, speaker: "Tom" })).toBe(shots);
});

test.each([
  "shot at d5 blew up\nc3 miss",
  "c3 miss\nshot at d5 blew up",
  `shot at d5 blew up\n${"..........\n".repeat(10)}`,
  "c3 miss\nwhat about d5?",
  "Hits so far\nc3 miss",
  '{"shots": ["c3 miss"], "more": ["d5"]}',
  "d5 blew up? http://host/#/adviser?rules=classic&position=c3+miss",
])("parsePosition, which has no remarks, drops no cell or outcome from %j", (text) => {
  expect(errorOf(() => parsePosition(classic, text)).place.line).toBeGreaterThan(0);
});
