import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { freshServer } from "../src/testing/server.js";
import { button, test, WEB } from "./browser.js";
import { SCHOOL_HOST } from "./chrome.js";
import { playByLink } from "./online-player.js";
import { placeAtRandom, shoot, startGame } from "./sea-player.js";

test("on plain HTTP, where a browser withholds much, people play each other and the computer", async ({ open }) => {
  const url = `http://${SCHOOL_HOST}:${(await freshServer()).port}/`;
  const { host } = await playByLink(open, url);
  expect(await host.evaluate(() => [isSecureContext, "subtle" in crypto, "clipboard" in navigator])).toEqual([
    false,
    false,
    false,
  ]);
  await host.goto(`${url}#/sea`);
  await startGame(host, { rules: "endgame-5" });
  await placeAtRandom(host);
  await shoot(host, "a1");
});

function forgetNewerMethods() {
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
    for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete prototype[name];
  }
}

test("the page and its workers do without the array methods that Chrome 109 lacks", async ({ open }) => {
  const page = await open("#/", { init: forgetNewerMethods });
  let workers = 0;
  await page.context().route(/\/worker[^/]*\.js$/, async (route) => {
    const response = await route.fetch();
    workers++;
    await route.fulfill({ response, body: `(${forgetNewerMethods})();${await response.text()}` });
  });
  await page.evaluate(() => location.assign("#/sea"));
  await startGame(page, { rules: "endgame-5", level: "Admiral" });
  await placeAtRandom(page);
  await button(page, "Odds").click();
  await page.getByText("36 layouts fit").waitFor();
  await page.evaluate(() => location.assign("#/explorer"));
  await page.locator("[data-move]").first().waitFor();
  expect(workers).toBeGreaterThan(1);
  expect(await page.locator("#old-browser").isHidden()).toBe(true);
});

test("the build uses nothing else that is newer than Chrome 109", () => {
  const newer = {
    ".js":
      /\b(Object|Map)\.groupBy|\.withResolvers\(|\.fromAsync\(|AbortSignal\.any|URL\.(canParse|parse)\b|WellFormed\(|\.(isSubsetOf|isDisjointFrom|symmetricDifference)\(|\.(keys|values|entries)\(\)\.(map|filter|some|every|find|toArray|reduce|flatMap|take|drop|forEach)\(|\.showPopover\(/g,
    ".css": /color-mix\(|light-dark\(|oklch\(|subgrid|@starting-style|@scope|&|:nth-child\([^)]* of |\d(lh|rlh)\b/g,
  };
  const found = readdirSync(join(WEB, "assets")).flatMap((file) => {
    const pattern = newer[file.slice(file.lastIndexOf("."))];
    const uses = (pattern && readFileSync(join(WEB, "assets", file), "utf8").match(pattern)) ?? [];
    return uses.map((use) => `${file}: ${use}`);
  });
  expect(found).toEqual([]);
});

test("an older browser is told so, in both languages", async ({ open }) => {
  const init = () => Object.assign(CSS, { supports: () => false });
  const page = await open("#/", { init });
  expect(await page.locator("#old-browser").innerText()).toMatch(/too old.*Chrome or Edge 109.*слишком стар/s);
});
