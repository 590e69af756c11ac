import { expect } from "vitest";
import { button, eventually, expectAccessible, SMALL_PHONE, seaCell, test } from "../browser.js";
import { playUntil } from "../hunt-player.js";
import { cellsWith, myTurn, peek, recordOn, shoot, showMore, startGame } from "../sea-player.js";
import { store, storedKeys, storedValue } from "../stored.js";

const go = (page, hash) => page.evaluate((to) => (location.hash = to), hash);

async function resign(page) {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await button(page, "Rematch").waitFor();
}

test("Admiral learns a favourite fleet once a game, shows its map, and forgets on request", async ({ open }) => {
  const page = await open("#/sea", SMALL_PHONE);
  await store(page, { "profile:own": { version: 1, games: [7] } });
  await page.reload();
  await startGame(page, { rules: "hasbro", level: "Admiral" });
  await page.getByText("What Admiral remembers of a player").waitFor();
  await page.getByText("Admiral will remember").waitFor();
  await showMore(page);
  await button(page, "Favourite").click();
  await button(page, "Ready").click();
  await resign(page);
  const { decks } = await peek(page, 0);
  await page.reload();
  await button(page, "Rematch").waitFor();
  expect((await storedValue(page, "profile:own")).games).toHaveLength(1);
  expect(await recordOn(page)).not.toHaveProperty("profileAt");

  await button(page, "Rematch").click();
  await showMore(page);
  await button(page, "My fleets (1)").click();
  await button(page, "Use fleet 1").click();
  await button(page, "Ready").click();
  await resign(page);
  await button(page, "Rematch").click();
  await showMore(page);
  await button(page, "My fleets (1)").click();
  await button(page, "Use fleet 1").click();
  await page.getByText("where Admiral has learnt to look").waitFor();
  await button(page, "How long will it last?").click();
  await eventually(() => page.locator(".fleet-ratings dt").count()).toBe(4);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Ready").click();
  await myTurn(page);
  await shoot(page, (await peek(page)).water[0]);
  await eventually(async () => (await recordOn(page)).events.length).toBeGreaterThan(3);
  expect(decks).toContain((await recordOn(page)).events[3].cells[0]);

  await go(page, "#/profile");
  await seaCell(page, "Where Admiral expects ships", decks[0]).waitFor();
  await expectAccessible(page);
  await page.getByRole("checkbox", { name: "Let Admiral learn" }).uncheck();
  await button(page, "Erase").click();
  await page.getByRole("dialog").getByRole("button", { name: "Erase" }).click();
  await page.getByText("Learning is off").waitFor();
  const keys = (await storedKeys(page)).filter((key) => key.includes("profile:own"));
  expect(keys).toEqual([]);
});

test("a wasted shot is explained, and can be tried again", async ({ open }) => {
  const page = await open("#/adviser?rules=hasbro&position=b1 miss, a2 miss, a1 miss", SMALL_PHONE);
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("heading", { name: /^Accuracy \d+%/ }).waitFor();
  const row = page.getByRole("listitem").filter({ hasText: "a1: no ship that is left fits there" });
  await row.getByRole("button", { name: "Try again" }).click();
  const dialog = page.getByRole("dialog");
  expect(await dialog.locator("[data-cell][aria-label*='%']").count()).toBe(0);
  await seaCell(dialog, "before this turn", "j10").click();
  await dialog.locator(".step-feedback").getByText("Try another").waitFor();
  await button(dialog, "Show the answer").click();
  await dialog.getByText("was better").waitFor();
  await expectAccessible(page);
});

test("notes filed under a rival shape the next game's advice", async ({ open }) => {
  const page = await open("#/adviser?rules=hasbro&position=j7 hit, j8 hit, j9 hit, j10 hit, j6 sunk 5");
  await button(page, "New rival").click();
  await page.getByRole("textbox", { name: "Name" }).fill("masha");
  await page.keyboard.press("Enter");
  await eventually(async () => (await storedValue(page, "profile:rival:Masha"))?.games.length).toBe(1);
  await go(page, "#/adviser?rules=hasbro&position=a1 miss");
  await page.getByText("Say who you are playing").waitFor();
  await page.getByRole("combobox", { name: "Rival" }).selectOption("Masha");
  await page.getByText("draws on 1 earlier game against Masha").waitFor();
  await eventually(async () => String(await cellsWith(page, "Their fleet", "suggested"))).toMatch(/^j([6-9]|10)$/);
});

test("a lost hunt game shows the move that threw the win away", async ({ open }) => {
  const page = await open("#/hunt");
  await page.getByRole("radio", { name: /^Perfect/ }).check();
  await button(page, "Start the game").click();
  await playUntil(page, "white", page.getByText("threw the win away"), (moves) => moves.at(-1));
  await button(page, "Try that move again").click();
  await page.getByRole("dialog").getByText("Find a move that keeps the win").waitFor();
  await button(page, "Show the answer").click();
  await page.getByText("The win was kept by").waitFor();
  await expectAccessible(page);
});

test("a hint counts as help only once it has appeared", async ({ open }) => {
  const init = () => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      const isLost = !sessionStorage.lostHint && message.argumentList?.[0]?.value === "hint";
      if (isLost) sessionStorage.lostHint = "yes";
      else send.call(this, message, ...rest);
    };
  };
  const page = await open("#/sea", { init });
  const helped = async () =>
    Promise.all((await storedKeys(page, "result:")).map(async (key) => (await storedValue(page, key)).helped));
  const askForHint = async () => {
    await button(page, "Ready").click();
    await myTurn(page);
    await shoot(page, (await peek(page)).decks[0]);
    await button(page, "Hint").click();
  };
  await startGame(page);
  await askForHint();
  await page.waitForFunction(() => sessionStorage.lostHint);
  await resign(page);
  await eventually(helped).toEqual([false]);

  await button(page, "Rematch").click();
  await askForHint();
  await page.getByText("Admiral would shoot").first().waitFor();
  await resign(page);
  await eventually(async () => (await helped()).sort()).toEqual([false, true]);
});
