// How much later the page's lists appear with ten thousand games kept than with 25. It needs Chromium.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContext, chromium } from "playwright-core";
import { findChrome } from "../e2e/chrome.js";
import { backupOf, playedGames } from "../src/testing/played-games.js";
import { killServers, launchServer } from "../src/testing/server-process.js";
import { median, scratch } from "./tools.js";

const COUNTS = [25, 10_000];
const RUNS = 7;
/** What must be on each screen for it to count as shown. */
const SCREENS = { "": ".game-row", games: ".game-row:nth-child(25)", "sea/g0": ".battle", progress: ".progress-table" };

const { url } = await launchServer(join(scratch, "server"));

/** A profile on the disk, since a private one keeps IndexedDB in memory. */
async function browserWith(count: number): Promise<BrowserContext> {
  const options = { executablePath: findChrome(), args: ["--disable-gpu"], locale: "en-GB" };
  const context = await chromium.launchPersistentContext(join(scratch, `profile-${count}`), options);
  context.setDefaultTimeout(300_000);
  const [file, backup] = [join(scratch, "backup.json"), backupOf(playedGames(count))];
  writeFileSync(file, backup);
  const page = await context.newPage();
  await page.goto(`${url}#/games`);
  const restore = page.getByRole("button", { name: "Restore a backup" });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), restore.click()]);
  const start = performance.now();
  await chooser.setFiles(file);
  await page.locator(".toast", { hasText: `with ${count.toLocaleString("en")} games` }).waitFor();
  const seconds = (performance.now() - start) / 1000;
  console.log(`${count} games, ${(backup.length / 1e6).toFixed(1)} MB: restored in ${seconds.toFixed(1)} s`);
  await page.close();
  return context;
}

/** In milliseconds from the start of a fresh load: by the clock, and on the page's own thread. */
async function timeToShow(context: BrowserContext, address: string, selector: string): Promise<[number, number]> {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.addInitScript(
    `new MutationObserver(() => document.querySelector("${selector}") && (window.shownAt ??= performance.now()))
      .observe(document, { childList: true, subtree: true })`,
  );
  await page.goto(`${url}#/${address}`);
  const time = await (await page.waitForFunction(() => Reflect.get(globalThis, "shownAt"))).jsonValue();
  const { metrics } = await devtools.send("Performance.getMetrics");
  await page.close();
  return [Number(time), 1000 * metrics.find(({ name }) => name === "TaskDuration")!.value];
}

const browsers: BrowserContext[] = [];
for (const count of COUNTS) browsers.push(await browserWith(count));
for (const [address, selector] of Object.entries(SCREENS)) {
  const times = browsers.map((): [number, number][] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, browser] of browsers.entries()) times[index]!.push(await timeToShow(browser, address, selector));
  }
  const figures = ["clock", "thread"].map((name, measure) => {
    const [few, many] = times.map((runs) => median(runs.map((run) => run[measure]!))) as [number, number];
    return `${name} ${few.toFixed(0)} and ${many.toFixed(0)} ms, ${(many / few).toFixed(2)}×`;
  });
  console.log(`#/${address}: ${figures.join("; ")} (medians of ${RUNS})`);
}
await Promise.all(browsers.map((browser) => browser.close()));
killServers();
