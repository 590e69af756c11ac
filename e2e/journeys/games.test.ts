import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { kletka, scratchFile } from "../../src/testing/cli.js";
import { button, downloaded, eventually, expectAccessible, PHONE, test } from "../browser.js";
import { gameKeyOn, myTurn, peek, placeAtRandom, recordOn, shoot, startGame, target } from "../sea-player.js";
import { store, storedIn, storedKeys } from "../stored.js";

async function importText(page, text) {
  await button(page, "Import a game").click();
  await page.getByRole("textbox").fill(text);
  await button(page, "Add").click();
}

test("a game goes from the page to the terminal and back, and can be deleted", async ({ open }) => {
  const page = await open("#/sea", PHONE);
  await startGame(page);
  await placeAtRandom(page);
  await myTurn(page);
  const { decks } = await peek(page);
  await shoot(page, decks[0]);
  await page.goto(page.url().replace("#/sea", "#/review"));
  await page.getByText("it opens when the game is over").waitFor();

  await page.goto(page.url().replace(/#.*/, "#/games"));
  const file = scratchFile((await downloaded(page, () => button(page, "Save as a file").click())).text);
  await button(page, "Delete “Sea Battle: Classic”").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await page.getByText("No games yet").waitFor();
  expect((await storedKeys(page)).filter((key) => /^(game|beside):/.test(key))).toEqual([]);

  kletka(["sea", "play", "--resume", file], { input: `${decks[1]}\n` });
  await importText(page, readFileSync(file, "utf8"));
  await page.getByText("against Cadet · 2 moves").waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Sea Battle: Classic" }).click();
  expect(await target(page, decks[1]).getAttribute("aria-label")).toContain("hit");
});

test("a damaged or newer record is reported and left untouched", async ({ open }) => {
  const page = await open("#/games");
  const stored = {
    "game:cut": '{"version": 1, "game": "sea", "ru',
    "game:new": '{"version": 99, "game": "sea"}',
  };
  await importText(page, stored["game:new"]);
  await page.getByRole("alert").getByText("saved by a newer Kletka").waitFor();
  await store(page, stored);
  await page.reload();
  await page.getByText("saved by a newer Kletka").waitFor();
  expect(await page.getByText("This game cannot be opened").count()).toBe(2);
  await page.goto(page.url().replace("games", "sea/cut"));
  const file = await downloaded(page, () => page.locator(".page.narrow > .row").getByRole("button").click());
  expect(file.text).toBe(stored["game:cut"]);
  expect(await storedIn(page)).toEqual(stored);
});

test("two tabs on one game see each other's moves, and lose none", async ({ open }) => {
  const page = await open("#/sea");
  await startGame(page);
  await placeAtRandom(page);
  await myTurn(page);
  const { decks } = await peek(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await shoot(other, decks[0]);
  await eventually(() => target(page, decks[0]).getAttribute("aria-label")).toContain("hit");
  await shoot(page, decks[1]);
  expect((await recordOn(page)).events.slice(2).flatMap(({ cells }) => cells)).toEqual(decks.slice(0, 2));

  // A change that this tab has not yet heard of, as when it was asleep.
  const ahead = await recordOn(page);
  ahead.events.push({ type: "fire", seat: 0, cells: [decks[2]] });
  await store(page, { [gameKeyOn(page)]: ahead });
  await target(page, decks[3]).click();
  await page.locator(".toast", { hasText: "another tab" }).waitFor();
  expect(await recordOn(page)).toEqual(ahead);
  await eventually(() => target(page, decks[2]).getAttribute("aria-label")).toContain("hit");
});

const refusals = {
  "storage is full": () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  "does not let this page keep anything": () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  },
};

for (const [words, init] of Object.entries(refusals)) {
  test(`the game goes on when the page must say “${words}”`, async ({ open }) => {
    const page = await open("#/sea", { init });
    await startGame(page, { rules: "endgame-5" });
    await placeAtRandom(page);
    await shoot(page, "c3");
    expect(await page.getByRole("alert").textContent()).toContain(words);
  });
}
