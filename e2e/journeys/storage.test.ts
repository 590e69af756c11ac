import { expect } from "vitest";
import { backupOf, playedGames } from "../../src/testing/played-games.js";
import { freshServer } from "../../src/testing/server.js";
import { button, downloaded, eventually, expectAccessible, SMALL_PHONE, test } from "../browser.js";
import { cellsWith, peek, shoot, target } from "../sea-player.js";
import { store, storedIn, storedKeys } from "../stored.js";

const go = (page, hash) => page.evaluate((to) => (location.hash = to), hash);
const gamesInLocalStorage = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("kletka:game:")).length);

async function restore(page, items) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Restore a backup").click()]);
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer: backupOf(items) });
}

/** Leaves localStorage without room for one more character. */
function fillUp() {
  for (let size = 2 ** 22, count = 0; size >= 1; ) {
    try {
      localStorage[`f${count++}`] = "x".repeat(size);
    } catch {
      size = Math.floor(size / 2);
    }
  }
}

/** While `failing` is in the tab's session, the archive gives up at the end of each write. */
function breakableArchive() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    const request = put.apply(this, args);
    if (sessionStorage.failing)
      request.addEventListener("success", () => this.transaction.error || this.transaction.abort());
    window.puts = (window.puts ?? 0) + 1;
    return request;
  };
}

test("a release's games move to the archive, through a failure and beside another tab, and play on", async ({
  open,
}) => {
  const items = playedGames(200);
  const page = await open("#/", { init: breakableArchive });
  await page.evaluate(() => (sessionStorage.failing = "yes"));
  const other = await page.context().newPage();
  await store(page, { "game:g0": items["game:g0"] });
  await other.goto(`${page.url()}sea/g0`);
  await other.locator(".battle.mine").waitFor();
  await store(page, items);

  await page.reload();
  await page.waitForFunction(() => window.puts > 0);
  expect(await storedIn(page)).toEqual(items);
  expect(await gamesInLocalStorage(page)).toBe(200);
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await eventually(() => gamesInLocalStorage(page)).toBe(25);
  expect(await storedIn(page)).toEqual(items);

  const { decks } = await peek(other);
  await shoot(other, decks.at(-1));
  await other.reload();
  await eventually(() => cellsWith(other, "Their fleet", "latest shot")).toEqual([decks.at(-1)]);
  await page.getByText("against Cadet · 1 move").waitFor();
  await button(page, "All 20").click();
  await eventually(() => page.locator("dialog .game-row").count()).toBe(20);

  await go(page, "#/sea/g10");
  await eventually(() => target(page, "a1").getAttribute("aria-label")).toContain("pencilled");
  await go(page, "#/progress");
  const [won, lost] = (await page.locator(".progress-score").textContent()).split(":").map(Number);
  expect(won + lost).toBe(180);
});

test("a new room's seat is kept when localStorage is full", async ({ open }) => {
  const server = await freshServer();
  const page = await open(`${server.url}#/rooms`);
  await page.evaluate(fillUp);
  await button(page, "Open the room").click();
  await page.getByText("Let the class in").waitFor();
  await page.reload();
  await page.getByText("Let the class in").waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a large backup is restored wholly or not at all, and its games are deleted together", async ({ open }) => {
  const items = playedGames(300);
  const page = await open("#/games", { ...SMALL_PHONE, init: breakableArchive });
  await page.evaluate(() => (sessionStorage.failing = "yes"));
  await restore(page, items);
  await page.getByRole("alert").getByText("The backup is not restored").waitFor();
  expect(await storedIn(page)).toEqual({});

  await page.evaluate(() => sessionStorage.clear());
  const other = await page.context().newPage();
  await other.goto(page.url());
  await restore(page, items);
  await page.locator(".toast", { hasText: "with 300 games" }).waitFor();
  await eventually(() => other.locator(".game-row").count()).toBe(25);
  await page.reload();
  const { text } = await downloaded(page, () => button(page, "Back up everything").click());
  expect(JSON.parse(text).items).toEqual(items);

  await button(page, "Delete several").tap();
  await button(page, "Pick the finished").tap();
  await page.getByRole("checkbox").first().uncheck();
  await expectAccessible(page);
  await button(page, "Delete (269)").tap();
  await button(page.getByRole("dialog"), "Delete").tap();
  await page.locator(".toast", { hasText: "269 games are deleted" }).waitFor();
  const left = await Promise.all(["game:", "beside:", "result:"].map((area) => storedKeys(page, area)));
  expect(left.map((keys) => keys.length)).toEqual([31, 63, 270]);
  await eventually(() => other.getByText("0 moves").count()).toBe(24);
});
