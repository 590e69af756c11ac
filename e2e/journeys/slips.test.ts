import { expect } from "vitest";
import {
  button,
  doubleTap,
  eventually,
  expectAccessible,
  expectInView,
  heard,
  letASecondPass,
  SMALL_PHONE,
  seaCell,
  test,
} from "../browser.js";
import { placement, tapMove } from "../hunt-player.js";
import {
  cellsWith,
  emptyBoard,
  myTurn,
  peek,
  placeAtRandom,
  recordOn,
  shoot,
  showMore,
  startGame,
  target,
} from "../sea-player.js";

const shots = async (page) => (await recordOn(page)).events.filter(({ type }) => type !== "place").length;
const ships = async (page) => (await cellsWith(page, "Your fleet", ", ship")).sort().join(" ");

/** Lays whatever matches `selector` over the whole screen, so that any tap that gets through lands on it. */
function stretch(page, selector) {
  return page.evaluate((selector) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.sea-board { container-type: normal } ${selector} { position: fixed; inset: 0; z-index: 1 }`);
    document.adoptedStyleSheets = selector ? [sheet] : [];
  }, selector);
}

test("on a shared phone, a double tap neither lifts the cover nor fires, and the board stays still", async ({
  open,
}) => {
  const page = await open("#/sea", SMALL_PHONE);
  await page.getByRole("radio", { name: "Friend on this device" }).check();
  await page.getByRole("textbox", { name: "Player 2" }).fill("W".repeat(24));
  await button(page, "Start the game").tap();
  await button(page, "Show my board").tap();
  await page.getByText("Player 1’s board").waitFor();
  const ready = await button(page, "Ready").boundingBox();
  await button(page, "Ready").tap();
  // However slow a second tap is, it finds no button there.
  const lift = await button(page, "Show my board").boundingBox();
  expect(Math.abs(lift.y - ready.y)).toBeGreaterThan(150);
  await expectAccessible(page);
  await button(page, "Show my board").tap();
  await button(page, "Ready").waitFor();
  await expectAccessible(page);

  await stretch(page, ".sea-cover button");
  await doubleTap(button(page, "Ready"));
  await page.getByRole("heading", { name: "Player 1, it is your turn to shoot" }).waitFor();
  expect(await page.locator(".sea-picture").count()).toBe(0);
  await stretch(page, ".board-box [data-cell='0']");
  await doubleTap(button(page, "Show my board"));
  await myTurn(page);
  expect(await shots(page)).toBe(0);
  await stretch(page, "");

  await expectInView(page.getByText("Player 1’s board"));
  const before = await target(page, "a1").boundingBox();
  await shoot(page, (await peek(page)).water[0]);
  await button(page, "Pass the device").waitFor();
  expect(await target(page, "a1").boundingBox()).toEqual(before);
  await expectAccessible(page);
});

test("a double click, a held Enter and a Ctrl-click each do one thing, and quick shots all count", async ({ open }) => {
  const page = await open("#/sea");
  await stretch(page, ".placer [data-cell='0']");
  await button(page, "Start the game").dblclick({ delay: 60 });
  await button(page, "Ready").waitFor();
  expect((await ships(page)).split(" ")).toHaveLength(20);
  await stretch(page, "");

  await button(page, "Ready").focus();
  await page.keyboard.down("Enter");
  await page.locator("[data-cell]:focus").waitFor();
  await letASecondPass(page);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await shots(page)).toBe(0);
  expect(await page.title()).toMatch(/^● Your turn · /);

  const { decks } = await peek(page);
  await target(page, "e5").dispatchEvent("contextmenu", { ctrlKey: true });
  await target(page, "e5").dispatchEvent("click", { ctrlKey: true });
  expect(await cellsWith(page, "Their fleet", "pencilled")).toEqual(["e5"]);
  expect(await shots(page)).toBe(0);

  for (const deck of decks.slice(0, -1)) {
    const { x, y } = await target(page, deck).boundingBox();
    await page.mouse.click(x + 8, y + 8);
  }
  expect(await shots(page)).toBe(19);
  await stretch(page, ".over .primary");
  const address = page.url();
  await target(page, decks.at(-1)).dblclick({ delay: 60 });
  await page.locator(".battle.over").waitFor();
  expect(page.url()).toBe(address);
  expect(await page.title()).not.toContain("Your turn");
});

test("on a small phone a ship moves by one cell, turns once placed, and comes back after a clearing", async ({
  open,
}) => {
  const page = await open("#/sea", SMALL_PHONE);
  const own = (name) => seaCell(page, "Your fleet", name);
  await startGame(page, { rules: "salvo-3" });
  await emptyBoard(page);
  for (const name of ["a1", "a1", "b1"]) await own(name).tap();
  await eventually(() => ships(page)).toBe("b1 c1 d1 e1");
  await own("a5").tap();
  await button(page, "Rotate").tap();
  await own("h9").tap();
  const placed = "a5 a6 a7 b1 c1 d1 e1 h9 i9 j9";
  await eventually(() => ships(page)).toBe(placed);
  await showMore(page);
  await button(page, "Clear the board").tap();
  await page.reload();
  await button(page, "Undo").tap();
  await eventually(() => ships(page)).toBe(placed);

  await showMore(page);
  await button(page, "Random").tap();
  await placeAtRandom(page);
  await myTurn(page);
  for (const cell of (await peek(page)).water.slice(0, 3)) await target(page, cell).tap();
  await button(page, "Fire 3/3").tap();
  await expectInView(page.locator(".battle-status").getByText("You: 3 misses"));
});

test("the offer to solve a large board comes into view, and Start covers no choice", async ({ open }) => {
  const page = await open("#/hunt?game=wolf-and-sheep-10", SMALL_PHONE);
  const start = await button(page, "Start the game").boundingBox();
  const last = await page.getByRole("radio", { name: /^Perfect/ }).boundingBox();
  expect(start.y).toBeGreaterThan(last.y + last.height);
  await page.getByRole("radio", { name: /^Two players/ }).check();
  await button(page, "Start the game").tap();
  await button(page, "Hint").tap();
  await expectInView(button(page, "Solve the board"));
});

test("a hunt board stays still under any status, and a double tap takes back one move", async ({ open }) => {
  const page = await open("#/hunt", SMALL_PHONE);
  await page.getByRole("radio", { name: /^Two players/ }).check();
  await button(page, "Start the game").tap();
  for (const move of ["A-2", "5-8"]) await tapMove(page, move);
  await doubleTap(button(page, "Undo"), 100);
  expect(await placement(page)).toBe("1,2,3/5");
  const board = await page.locator(".hunt-board").boundingBox();
  await page.locator(".hunt-status p").evaluate((line) => line.append(" and more".repeat(12)));
  expect(await page.locator(".hunt-board").boundingBox()).toEqual(board);
});

test("each answer is heard and felt until the sound is switched off, and motion may be reduced", async ({ open }) => {
  const init = () => {
    window.felt = [];
    navigator.vibrate = () => window.felt.push("buzz");
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.felt.push("tone");
      start.call(this, when);
    };
  };
  const page = await open("#/sea", { init, reducedMotion: "no-preference" });
  await startGame(page);
  await placeAtRandom(page);
  await myTurn(page);
  const { decks } = await peek(page);
  const feltAt = async (cell) => {
    await shoot(page, cell);
    await eventually(() => heard(page)).toContain(`You: ${cell} `);
    return page.evaluate(() => [...new Set(window.felt.splice(0))].sort());
  };
  expect(await feltAt(decks[0])).toContain("buzz");
  expect(await page.locator(".splash-hit").count()).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await feltAt(decks[1])).toEqual(["tone"]);
  await button(page, "Menu").click();
  await page.getByRole("checkbox", { name: "Sound and vibration" }).uncheck();
  await page.keyboard.press("Escape");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await feltAt(decks[2])).toEqual([]);
});
