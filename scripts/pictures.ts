// Makes the README's screenshots and the app's icons from the built page: npm run build && npx tsx scripts/pictures.ts

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { BrowserContextOptions, Page } from "playwright-core";
import { preview } from "vite";
import { findChrome, launchChrome } from "../e2e/chrome.js";
import { createRandom } from "../src/core/random.js";
import { formatRecord } from "../src/core/record.js";
import { SEATS } from "../src/core/seat.js";
import { fire, type Game, newGame, placeFleet } from "../src/sea/game.js";
import { shooterFor } from "../src/sea/players/levels.js";
import { placerFor } from "../src/sea/players/placers.js";
import { PRESETS } from "../src/sea/presets.js";
import { toRecord } from "../src/sea/record.js";
import type { Rules } from "../src/sea/rules.js";
import { viewOf } from "../src/sea/view.js";

const SEED = 7;
const file = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** A real game, in which Captain stands in for the person, up to that person's turn number `turns`. */
function played(rules: Rules, turns: number): Game {
  let game = newGame(rules);
  for (const seat of SEATS) game = placeFleet(game, seat, placerFor("uniform")(rules, createRandom(SEED, seat)));
  while (game.phase === "playing" && (game.toMove === 1 || game.turns[0].length < turns)) {
    const shooter = shooterFor(game.toMove === 0 ? "captain" : "commodore");
    game = fire(game, game.toMove, shooter(viewOf(game, game.toMove), createRandom(SEED, "shoot", game.events.length)));
  }
  return game;
}

const chrome = findChrome();
if (!chrome) throw new Error("No Chrome or Chromium was found on PATH or in CHROME_BIN.");
const server = await preview({
  configFile: file("vite.config.ts"),
  root: file("src/web"),
  preview: { host: "127.0.0.1", port: 0 },
});
const browser = await launchChrome(chrome);

async function show(screen: string, game: Game, options: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce", serviceWorkers: "block", ...options });
  const record = formatRecord(toRecord(game, { players: [{}, { level: "commodore" }], seed: SEED }));
  await page.addInitScript((text) => localStorage.setItem("kletka:game:shown", text), record);
  await page.goto(`${server.resolvedUrls!.local[0]}#/${screen}/shown`);
  return page;
}

async function withOdds(page: Page): Promise<Page> {
  await page.locator(".board-actions button").last().click();
  await page.locator(".heat").first().waitFor();
  await page.mouse.move(0, 0);
  return page;
}

try {
  const desktop = { viewport: { width: 1100, height: 760 } };
  const battle = await withOdds(await show("sea", played(PRESETS.classic, 16), desktop));
  await battle.screenshot({ path: file("docs/images/sea-battle.png"), fullPage: true });

  const review = await show("review", played(PRESETS.classic, Infinity), {
    viewport: { width: 1200, height: 820 },
    colorScheme: "dark",
  });
  await review.getByText("Turning points").waitFor();
  await review.evaluate(() => scrollTo(0, 0));
  await review.screenshot({ path: file("docs/images/review.png") });

  const phone = { viewport: { width: 360, height: 760 }, isMobile: true, hasTouch: true, locale: "ru" };
  const salvo = await withOdds(await show("sea", played(PRESETS["salvo-3"], 7), phone));
  await salvo.screenshot({ path: file("docs/images/salvo-phone.png") });

  for (const side of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: side, height: side } });
    await page.setContent(`<body style="margin: 0">${readFileSync(file("src/web/public/icon.svg"), "utf8")}`);
    await page.screenshot({ path: file(`src/web/public/icon-${side}.png`), omitBackground: true });
  }
} finally {
  await browser.close();
  await server.close();
}
