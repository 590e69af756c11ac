import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kletka, scratchFile, scratchFolder } from "../testing/cli.js";

test("writes the page into a new folder, with relative addresses", () => {
  const folder = join(scratchFolder(), "new", "site");
  const { status, json } = kletka(["export", folder, "--json"]);
  expect(status).toBe(0);
  expect(json[0].files).toBeGreaterThan(5);
  const addresses = [...readFileSync(join(folder, "index.html"), "utf8").matchAll(/(?:src|href)="([^"]+)"/g)];
  expect(addresses.length).toBeGreaterThan(2);
  for (const [, address] of addresses) expect(address.startsWith("./") && existsSync(join(folder, address))).toBe(true);
});

test("a second export clears away its own old files, and only those", () => {
  const folder = scratchFolder();
  kletka(["export", folder]);
  const hash = createHash("sha256").update("old").digest("hex");
  const files = {
    "assets/old.js": "old",
    "assets/edited.js": "edited since",
    "assets/mine.js": "old",
    "index.html": "old",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  for (const name of ["assets/old.js", "assets/edited.js", "index.html"])
    appendFileSync(join(folder, ".kletka-export"), `${hash} ${name}\n`);
  expect(kletka(["export", folder]).status).toBe(0);
  expect(Object.keys(files).filter((name) => !existsSync(join(folder, name)))).toEqual(["assets/old.js"]);
  expect(readFileSync(join(folder, "index.html"), "utf8")).toContain("Kletka");
});

test("a user's file in the way stops it before anything is written", () => {
  const file = scratchFile("My own site", "index.html");
  const folder = join(file, "..");
  for (const place of [folder, file]) {
    const { status, stderr } = kletka(["export", place]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/index\.html: .* is in the way/);
  }
  expect(readdirSync(folder)).toEqual(["index.html"]);
  expect(readFileSync(file, "utf8")).toBe("My own site");
});

test("the single file takes a public address, and replaces only its own kind", () => {
  const file = join(scratchFolder(), "kletka.html");
  const addressAfter = (...flags) => {
    expect(kletka(["export", "--single", file, "--json", ...flags]).json[0].bytes).toBeLessThan(3e6);
    return /<meta name="kletka-address" content="(.*?)"/.exec(readFileSync(file, "utf8"))[1];
  };
  expect(addressAfter("--public-url", "https://example.org/6a")).toBe("https://example.org/6a/");
  expect(addressAfter()).toBe("");
  const mine = scratchFile("<p>My page", "index.html");
  expect(kletka(["export", "--single", mine]).status).toBe(2);
  expect(readFileSync(mine, "utf8")).toBe("<p>My page");
});
