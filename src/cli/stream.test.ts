import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { expect, test } from "vitest";
import { KLETKA, kletka, scratchFile, testEnv } from "../testing/cli.js";
import { python } from "../testing/python.js";

function stream(args, lines) {
  const input = lines.map((line) => (typeof line === "string" ? line : JSON.stringify(line))).join("\r\n");
  const { status, stdout, stderr } = kletka([...args, "--stream"], { input });
  expect([status, stderr]).toEqual([0, ""]);
  return stdout.trimEnd().split("\n").map(JSON.parse);
}

test("sea odds answers every line, and carries on after a bad one", () => {
  const silent = { width: 4, height: 4, fleet: [3, 2, 1], touching: "anywhere", tellSunk: false };
  const replies = stream(
    ["sea", "odds", "--rules", "endgame-5"],
    [
      { position: "a1 hit" },
      { id: 7, position: "c3 mis" },
      "{oops",
      "",
      "x".repeat(3e6),
      { postion: "a1 hit" },
      { rules: "/etc/hosts" },
      { rules: silent, position: ["----", "--H-", "-M--", "H---"], shots: 2 },
      { id: "last", rules: "hasbro", position: "c3 miss, e2 hit, e3 sunk 2" },
    ],
  );
  expect(replies[0]).toEqual(
    kletka(["sea", "odds", "--rules", "endgame-5", "--json", "-"], { input: "a1 hit" }).json[0],
  );
  expect(replies.slice(1)).toMatchObject([
    { id: 7, error: { code: "not-an-answer", field: "position", line: 1, column: 4 } },
    { error: { code: "bad-json" } },
    { error: { code: "input-too-large" } },
    { error: { code: "unknown-field", field: "postion" } },
    { error: { code: "not-one-of", field: "rules" } },
    { layouts: "252", salvo: { length: 2 }, notes: [{ code: "marks-read" }] },
    { id: "last", layouts: "68973379" },
  ]);
});

test("a long numeric id comes back with all its digits", () => {
  const input = '{"id": 12345678901234567891}\n{"id":1.50,"position":"?"}';
  const { stdout } = kletka(["sea", "odds", "--rules", "endgame-5", "--stream"], { input });
  expect(stdout).toMatch(/^{"id":12345678901234567891,.*\n{"id":1.50,"error"/);
});

test("hunt solve does the same, for presets and whole game files", () => {
  const wheel = "examples/hunt-wheel.json";
  const alone = (...args) => kletka(["hunt", "solve", "--json", ...args]).json[0];
  const lines = [
    { position: "1,3,5/8 b" },
    { position: "1,3,Z/8 b" },
    { game: JSON.parse(readFileSync(wheel, "utf8")) },
  ];
  const [arrow, bad, own] = stream(["hunt", "solve"], lines);
  expect([arrow, bad.error.code, own]).toEqual([alone("1,3,5/8 b"), "unknown-point", alone("--game", wheel)]);
});

test.skipIf(!python || process.platform === "win32")("the Python example gets each answer before it asks again", () => {
  const shim = scratchFile(`#!/bin/sh\nexec "${process.execPath}" "${KLETKA}" "$@"\n`, "kletka");
  chmodSync(shim, 0o755);
  const env = testEnv({ PATH: dirname(shim) + delimiter + process.env.PATH });
  const { stdout, stderr } = spawnSync(python, ["examples/odds.py"], { env, encoding: "utf8" });
  expect(stdout, stderr).toBe("159342557641555\n68973379\n");
  const example = readFileSync("examples/odds.py", "utf8");
  expect(example.trimEnd().split("\n")).toHaveLength(10);
  expect(readFileSync("docs/programmers/commands.md", "utf8")).toContain(example);
});
