import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { KLETKA, kletka, testEnv } from "../testing/cli.js";
import { GROUPS } from "./commands.js";

const commands = Object.entries(GROUPS).flatMap(([group, { members }]) =>
  members.map((name) => [group, name].filter(Boolean)).filter((path) => !(path.join("/") in GROUPS)),
);

test.each(commands.map((path) => [path.join(" "), path]))("the help of %s has an example of it", (name, path) => {
  const { status, stdout } = kletka([...path, "--help", "--lang", "ru"]);
  expect(status).toBe(0);
  expect(stdout.split("Примеры:")[1]).toContain(`kletka ${name}`);
});

test("a group on its own lists its commands, and the version is the package's", () => {
  expect(kletka(["hunt"]).stdout).toMatch(/Commands:.*zugzwangs/s);
  expect(kletka(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test("the language follows the locale, unless --lang overrides it, wherever that stands", () => {
  const env = { LC_ALL: "ru_RU.UTF-8" };
  expect(kletka(["--help"], { env }).stdout).toContain("Команды:");
  expect(kletka(["--lang", "en", "hunt", "solve", "--help"], { env }).stdout).toContain("Options:");
});

describe("bad usage exits with 2 and names the cause", () => {
  test.each([
    [["chess"], "unknown-command", "chess"],
    [["sea", "odds", "--colour"], "unknown-option", "--colour"],
    [["sea", "check"], "missing-argument", "file"],
    [["sea", "pack", "extra"], "extra-arguments", "too many"],
    [["sea", "place", "--seed", "x"], "bad-number", "--seed"],
    [["sea", "place", "--lang", "fr"], "bad-choice", "fr"],
    [["sea", "place", "--rules", "clasic"], "unknown-preset", "clasic"],
    [["export", ""], "empty-path", "<dir>"],
    [["hunt", "play", "--save", ""], "empty-path", "--save"],
    [["sea", "odds", "\x1b[2J\x1b]0;x\x07\x9b.txt"], "cannot-read", "\ufffd[2J\ufffd]0;x\ufffd\ufffd.txt"],
    [["sea", "odds", "no-such-file.txt"], "cannot-read", "no-such-file.txt"],
  ])("%j", (args, code, named) => {
    const { status, stderr, json } = kletka([...args, "--json"]);
    expect([status, json[0].error.code]).toEqual([2, code]);
    expect(stderr).toContain(named);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test("a closed pipe ends the command quietly", async () => {
  const args = [KLETKA, "sea", "place", "--rules", "endgame-5", "--count", "100000"];
  const child = spawn(process.execPath, args, { env: testEnv() });
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  await once(child.stdout, "data");
  child.stdout.destroy();
  const [status] = await once(child, "close");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test("under --json the help goes to stderr", () => {
  expect(kletka(["sea", "--json"])).toMatchObject({ stdout: "", stderr: expect.stringContaining("Commands:") });
});

test.skipIf(!existsSync("/dev/full"))("output that cannot be written is a failure", () => {
  const full = openSync("/dev/full", "w");
  const { status } = spawnSync(process.execPath, [KLETKA, "--version"], { stdio: ["ignore", full, "ignore"] });
  closeSync(full);
  expect(status).toBe(1);
});
