import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { errorOf } from "../testing/errors.js";
import { at, KletkaError } from "./errors.js";
import { parseJson } from "./json.js";
import { LIMITS } from "./limits.js";
import { createRandom } from "./random.js";
import { formatRecord, openRecord } from "./record.js";
import { checked, fields, list, whole, word } from "./schema.js";
import { decodeText, linesOf } from "./text.js";

describe("text", () => {
  test.each([
    ["UTF-8", Buffer.from("д5 убил")],
    ["UTF-8 with a BOM", Buffer.from("\ufeffд5 убил")],
    ["UTF-16LE", Buffer.from("\ufeffд5 убил", "utf16le")],
    ["UTF-16BE", Buffer.from("\ufeffд5 убил", "utf16le").swap16()],
    ["Windows-1251", Buffer.from([0xe4, 0x35, 0x20, 0xf3, 0xe1, 0xe8, 0xeb])],
  ])("decodes %s", (_, bytes) => expect(decodeText(bytes)).toBe("д5 убил"));

  test("refuses binary and oversized input", () => {
    expect(errorOf(() => decodeText(Buffer.from([0x50, 0x4b, 0, 1]))).code).toBe("not-text");
    expect(errorOf(() => decodeText(new Uint8Array(LIMITS.fileBytes + 1))).code).toBe("input-too-large");
  });

  test("lines keep their numbers and their tabs", () => {
    expect(linesOf("a\u00a0b\r\n \r\n\t\t")).toEqual([
      { text: "a b", number: 1 },
      { text: "\t\t", number: 3 },
    ]);
  });
});

describe("JSON", () => {
  test("reads a title, comments, odd spaces and a trailing comma", () => {
    expect(parseJson('My rules\r\n{\u00a0"a": [1, 2,], // two\n}')).toEqual({ a: [1, 2] });
  });

  test("names the line and column of a mistake", () => {
    expect(errorOf(() => parseJson('{\n "a": oops }'))).toMatchObject({
      code: "bad-json",
      place: { line: 2, column: 7 },
    });
    expect(errorOf(() => parseJson('{"a": 1')).code).toBe("json-cut-short");
    expect(errorOf(() => parseJson("[".repeat(100_000))).code).toBe("json-too-deep");
  });
});

describe("schemas", () => {
  const schema = fields({ size: whole(1, 9), kinds: z.optional(list(z.union([whole(1, 4), word(["any"])]), 1, 2)) });

  test("keys and words are read in any case", () => {
    expect(checked(schema, { SIZE: 3, Kinds: ["Any"] })).toEqual({ size: 3, kinds: ["any"] });
  });

  test.each([
    [{ sise: 3 }, "unknown-field", "sise"],
    [{}, "missing-field", "size"],
    [{ size: 10 }, "too-large", "size"],
    [{ size: 1.5 }, "wrong-type", "size"],
    [{ size: 1, kinds: [1, 1, 1] }, "too-large", "kinds"],
    [{ size: 1, kinds: [1, 0] }, "too-small", "kinds[1]"],
    [{ size: 1, kinds: ["some"] }, "not-number-or-word", "kinds[0]"],
  ])("%j is %s", (value, code, field) => {
    expect(errorOf(() => checked(schema, value))).toMatchObject({ code, place: { field } });
  });

  test("places nest", () => {
    const fail = () => {
      throw new KletkaError("bad-value", {}, { field: "width" });
    };
    expect(errorOf(() => at({ file: "f", field: "rules" }, fail)).place).toEqual({ file: "f", field: "rules.width" });
  });
});

describe("records", () => {
  const record = { version: 1, game: "hunt", title: "a\u00a0b", rules: {}, start: "x", events: [{ type: "resign" }] };

  test("a record survives saving", () => expect(openRecord(parseJson(formatRecord(record)))).toEqual(record));

  test("a newer, foreign or other game's record is refused", () => {
    expect(errorOf(() => openRecord({ version: 2, game: "chess" })).code).toBe("newer-record");
    expect(errorOf(() => openRecord({ width: 3 })).code).toBe("not-a-record");
    expect(errorOf(() => openRecord(record, "sea")).code).toBe("wrong-record");
  });
});

describe("randomness", () => {
  test("a stream repeats for its name alone", () => {
    expect(createRandom(1, "a", 2).float()).toBe(createRandom(1, "a", 2).float());
    expect(createRandom(1, "a", 2).float()).not.toBe(createRandom(1, "a", 3).float());
  });

  test("the first draws of neighbouring seeds are uniform and unrelated", () => {
    const pairs = new Array(16).fill(0);
    for (let seed = 0; seed < 16_000; seed += 2) pairs[createRandom(seed).int(4) * 4 + createRandom(seed + 1).int(4)]++;
    const chiSquare = pairs.reduce((sum, seen) => sum + (seen - 500) ** 2 / 500, 0);
    expect(chiSquare).toBeLessThan(37.7); // 15 degrees of freedom, p = 0.001
  });
});

test("lines past the limit are refused, and blank ones do not count", () => {
  expect(linesOf(".\n\n".repeat(LIMITS.textLines))).toHaveLength(LIMITS.textLines);
  const error = errorOf(() => linesOf(".\n".repeat(1e6)));
  expect(error).toMatchObject({ code: "too-many-lines", place: { line: LIMITS.textLines + 1 } });
});

test("a record with a million players is refused like any bad field", () => {
  const record = { version: 1, game: "sea", rules: {}, start: {}, events: [], players: new Array(1e6).fill(1) };
  expect(errorOf(() => openRecord(record))).toMatchObject({ code: "too-large", place: { field: "players" } });
});
