import { expect, test } from "vitest";
import { formatRecord } from "../../../../core/record.js";
import { errorOf } from "../../../../testing/errors.js";
import { fixture } from "../../../../testing/fixtures.js";
import { formatBackup, parseBackup, planRestore } from "./format.js";

const game = (...events) => formatRecord({ version: 1, game: "hunt", rules: {}, start: {}, events });
const stored = (items) => new Map(Object.entries(items));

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

test("restoring loses no move on either side, and asks about the rest", () => {
  const here = { "game:a": game(), "game:b": game("x", "y"), "game:c": game("x"), solved: '["p"]', theme: '"dark"' };
  const file = {
    "game:a": game("x"),
    "beside:a:updated": "5",
    "game:b": game("x"),
    "beside:b:updated": "5",
    "game:c": game("xy"),
    solved: '["q"]',
    theme: '"light"',
    "seat:s": "{}",
  };
  expect(planRestore(stored(here), stored(file))).toEqual({
    safe: stored({ "game:a": game("x"), "beside:a:updated": "5", solved: '["p","q"]', "seat:s": "{}" }),
    forks: [game("xy")],
    disputed: stored({ theme: '"light"' }),
  });
  expect(planRestore(stored({ ...here, "game:copy": game("xy") }), stored(file)).forks).toEqual([]);
});
