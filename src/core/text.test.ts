import { expect, test } from "vitest";
import { linesAroundJson, parseTypedJson } from "./json.js";
import { findPageLink } from "./links.js";
import { decodeBytes } from "./text.js";

const encoded = (text, encoding) => {
  const table = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (character) =>
    character < "\x80" ? character.charCodeAt(0) : table.indexOf(character),
  );
};

test.each([
  "в3 мимо\nз7 мимо\nд2 ранил",
  "В3 МИМО",
  "б1 убил",
  "к1 miss",
  "е1 -\nб4 +\nг7 -",
  ". х о\n. . х",
  "  а б в\n1 . х о",
])("%j is read from either Russian code page", (text) => {
  expect(decodeBytes(encoded(text, "ibm866"))).toEqual({ text, guessed: "CP866" });
  expect(decodeBytes(encoded(text, "windows-1251"))).toEqual({ text, guessed: "Windows-1251" });
});

test("Windows punctuation is not taken for DOS letters", () => {
  const text = "c3\u00a0— miss… •";
  expect(decodeBytes(encoded(text, "windows-1251")).text).toBe(text);
});

test.each([
  ['```json\n{"a": 1}\n```', []],
  ['~~~\n{"a": 1,}\n~~~\n', []],
  ['```{"a": 1}```', []],
  ['Our rules: {see below}\n\n```\n{"a": 1}\n```\nHave fun', [1, 6]],
  ['Title\n{"a": 1}', [1]],
])("JSON is found in %j, and the lines round it are known", (text, lines) => {
  expect([parseTypedJson(text), linesAroundJson(text).map(({ number }) => number)]).toEqual([{ a: 1 }, lines]);
});

test("a link is found in a sentence", () => {
  expect(findPageLink("see [this](http://host/k/#/adviser?rules=hasbro&position=c3+miss%0A).")).toMatchObject({
    path: ["adviser"],
    query: { rules: "hasbro", position: "c3 miss\n" },
  });
});
