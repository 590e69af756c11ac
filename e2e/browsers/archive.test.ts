import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished, test } from "vitest";
import { playedGames } from "../../src/testing/played-games.js";
import { eventually, serveStatic, WEB } from "../browser.js";
import { SCHOOL_HOST } from "../chrome.js";
import { chromium, firefox, webkit } from "./drivers.js";

const items = Object.entries(playedGames(130)).map(([key, text]) => [`kletka:${key}`, text]);

test.for(Object.entries({ chromium, firefox, webkit }))(
  "%s keeps old games in the archive, on a site and in the single file",
  async ([name, launch]) => {
    const site = await serveStatic();
    onTestFinished(site.close);
    const driver = await launch();
    const count = (selector) => driver.evaluate(`document.querySelectorAll('${selector}').length`);
    // Only Chromium is given a name for loopback, by which the page is insecure.
    const served = name === "chromium" ? site.url.replace("127.0.0.1", SCHOOL_HOST) : site.url;
    for (const page of [served, pathToFileURL(join(WEB, "kletka.html")).href]) {
      await driver.go(`${page}#/games`);
      await eventually(() => count("h1")).toBe(1);
      await driver.evaluate(`${JSON.stringify(items)}.forEach(([key, text]) => localStorage.setItem(key, text))`);
      await driver.evaluate("location.reload()");
      await eventually(() => driver.evaluate(`localStorage.getItem("kletka:game:g0") === null`)).toBe(true);
      await driver.go("about:blank");
      await driver.go(`${page}#/sea/g0`);
      await eventually(() => count('[aria-label^="a1, pencilled"]')).toBe(1);
    }
  },
);
