import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { freshServer } from "../../src/testing/server.js";
import { boardFaults } from "../board-faults.js";
import { TOUR_STORAGE, tourOf } from "../board-screens.js";
import { expectInView, SMALL_PHONE, test } from "../browser.js";
import { FRENCH } from "../hunt-player.js";

const WINDOWS = [{ width: 320, height: 640 }, { width: 1280, height: 800 }, SMALL_PHONE.viewport];

/** Lists, forms and pages to print. Any other screen must be on the tour. */
const WITHOUT_BOARDS = "book games home open plans profile progress projector sets teach tools worksheet".split(" ");

const SCREENS = readdirSync("src/web", { recursive: true }).flatMap(
  (file) => /screens.([^\\/]+).screen\.tsx$/.exec(file)?.[1] ?? [],
);

test("every board is in view with its answer and its main buttons", { timeout: 480_000 }, async ({ open }) => {
  const server = await freshServer();
  const page = await open(server.url, { ...SMALL_PHONE, ...TOUR_STORAGE, isMobile: false, locale: "ru" });
  const [faults, visited] = [[], new Set()];
  const tour = tourOf(page, "ru", async (name, ...selectors) => {
    for (const selector of [".board-layout", ...selectors]) await page.locator(selector).last().waitFor();
    visited.add(new URL(page.url()).hash.split(/[/?]/)[1]);
    // Lessons are many and alike, so they are tried only where there is least room.
    for (const size of name.startsWith("lessons/") ? WINDOWS.slice(0, 1) : WINDOWS) {
      await page.setViewportSize(size);
      const wanted = await Promise.all(selectors.map((selector) => page.locator(selector).first().elementHandle()));
      faults.push(...(await page.evaluate(boardFaults, wanted)).map((fault) => `${name}, ${size.width} px: ${fault}`));
    }
  });
  for (const part of Object.values(tour)) await part(server);
  expect(faults).toEqual([]);
  expect([...visited, ...WITHOUT_BOARDS].sort()).toEqual(SCREENS.sort());

  await page.setViewportSize(WINDOWS[0]);
  for (const screen of WITHOUT_BOARDS) {
    await page.goto(`${server.url}#/${screen}`);
    await page.reload();
    await page.locator("h1").waitFor();
    expect(await page.locator(".sea-board.active, .hunt-points").count(), screen).toBe(0);
  }

  await page.goto(`${server.url}#/draw?${new URLSearchParams({ game: JSON.stringify(FRENCH) })}`);
  await page.locator(".board-actions .primary").click();
  await expectInView(page.locator(".start-bar"));
});
