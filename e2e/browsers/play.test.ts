import { setTimeout as pause } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { formatMove, fromRecord, solve } from "../../src/hunt/index.js";
import { eventually, serveStatic } from "../browser.js";
import { firefox, webkit } from "./drivers.js";

/** Longer than the page takes two presses for one. */
const BETWEEN_CLICKS_MS = 550;

function pageOf(driver) {
  const run = async (inPage, ...args) =>
    JSON.parse(await driver.evaluate(`JSON.stringify((${inPage})(...${JSON.stringify(args)}) ?? null)`));
  const middleOf = (selector, text, scroll) =>
    run(
      (selector, text, scroll) => {
        const found = [...document.querySelectorAll(selector)].find((each) => each.textContent.trim().startsWith(text));
        if (scroll) found?.scrollIntoView({ block: "center", behavior: "instant" });
        const box = found?.getBoundingClientRect();
        return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
      },
      selector,
      text,
      scroll,
    );
  const sees = (selector, text = "") => eventually(() => middleOf(selector, text, false)).not.toBeNull();
  return {
    sees,
    record: () => run(() => JSON.parse(localStorage.getItem(`kletka:game:${location.hash.split(/[/?]/)[2]}`))),
    /** With the real mouse. What is under it must not move away before the press. */
    async click(selector, text = "") {
      await sees(selector, text);
      await pause(BETWEEN_CLICKS_MS);
      const place = await middleOf(selector, text, true);
      await driver.point([{ type: "pointerMove", ...place }]);
      expect(await middleOf(selector, text, false), `${selector} ${text}`).toEqual(place);
      await driver.point(["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })));
    },
  };
}

test.for(Object.entries({ firefox, webkit }))("%s plays both games to a win", async ([, launch]) => {
  const site = await serveStatic();
  onTestFinished(site.close);
  const driver = await launch();
  const page = pageOf(driver);

  await driver.go(`${site.url}#/sea`);
  await page.sees("#old-browser[hidden]");
  await page.click("label", "Admiral");
  await page.click("button", "Start the game");
  await page.click("button", "Ready");
  await page.click("button", "Odds");
  await page.sees("main *", "1,855,545,978,831,780 layouts fit");
  await page.click("button", "Odds");
  const { ships } = (await page.record()).events.find(({ type, seat }) => type === "place" && seat === 1);
  for (const cell of ships.flat()) {
    await page.click(
      `.battle.mine [role=grid][aria-label*="Their fleet" i] :is([aria-label="${cell}"], [aria-label^="${cell},"])`,
    );
  }
  await page.sees(".end-card *", "You win!");

  await driver.go(`${site.url}#/hunt?from=5,6,7/9+b`);
  await page.click("button", "Start the game");
  await page.sees("[role=toolbar]");
  const gameNow = async () => fromRecord(await page.record()).game;
  const solution = solve((await gameNow()).rules);
  while (!(await gameNow()).outcome) {
    await page.sees(".movable");
    const { position, moves } = await gameNow();
    const { move } = solution.moves(position)[0];
    await page.click(`.movable[data-point="${move.from}"]`);
    await page.click(`[data-point="${move.to}"]`);
    await eventually(async () => (await gameNow()).moves.map(formatMove)[moves.length]).toBe(formatMove(move));
  }
  expect((await gameNow()).outcome).toEqual({ winner: "white", reason: "trapped" });
  await page.sees("a", "Review");
});
