import { expect, test } from "vitest";
import { formatRecord } from "../../../../core/record.js";
import { errorOf } from "../../../../testing/errors.js";
import { fixture } from "../../../../testing/fixtures.js";
import { formatBackup, parseBackup } from "./format.js";

const game = (...events) => formatRecord({ version: 1, game: "hunt", rules: {}, start: {}, events });

test("the first version of the file opens whole, and is written the same", () => {
  const text = JSON.stringify(fixture("v2/backup"));
  const items = parseBackup(`\ufeff${text}`);
  expect(items.get("lessons-solved")).toBe('["boats/six"]');
  expect(JSON.parse(formatBackup(items, new Date(JSON.parse(text).made)))).toEqual(JSON.parse(text));
});

test.each([
  ["", "not-a-backup"],
  [game(), "not-a-backup"],
  ['{"kletka":"backup","version":1,"items":{"a":1}}', "not-a-backup"],
  ['{"kletka":"backup","version":2}', "newer-backup"],
])("a file that is no backup is refused: %#", (text, code) => {
  expect(errorOf(() => parseBackup(text)).code).toBe(code);
});
