import { expect } from "vitest";
import { kletka, scratchFile } from "../../src/testing/cli.js";
import { fixture } from "../../src/testing/fixtures.js";
import { freshServer } from "../../src/testing/server.js";
import {
  button,
  doubleTap,
  downloaded,
  eventually,
  expectAccessible,
  expectInView,
  SMALL_PHONE,
  test,
} from "../browser.js";
import { tapMove } from "../hunt-player.js";
import { keeping, store, storedIn, storedKeys, storedValue } from "../stored.js";

/** A crossing by its two coordinates, such as `31`. */
const site = (page, digits) => page.locator(`[data-place="${[...digits].join(" ")}"]`);
const choose = (page, tool) => page.locator(".draw-tools").getByRole("radio", { name: tool }).check();
const says = (page, text) => page.locator(".draw-status").getByText(text).waitFor();
const labelOf = (page, digits) => site(page, digits).getAttribute("aria-label");

async function tapAll(page, tool, sites) {
  await choose(page, tool);
  for (const digits of sites.split(" ")) await site(page, digits).tap();
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function swipe(page, from, to) {
  const [start, end] = [await centreOf(site(page, from)), await centreOf(site(page, to))];
  const touch = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const share of [0, 0.3, 0.6, 1]) {
    const touchPoints = [{ x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) }];
    await touch.send("Input.dispatchTouchEvent", {
      type: share === 0 ? "touchStart" : "touchMove",
      touchPoints,
      timestamp: now - 0.4 + share / 10,
    });
  }
  // By these times the finger rests first. Otherwise the browser sees a fling, and spends the next tap on stopping it.
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: now });
}

test("a board drawn on a phone is solved, kept, saved for the terminal and played", async ({ open }) => {
  const page = await open("#/hunt", SMALL_PHONE);
  await page.getByRole("link", { name: "Draw a board" }).tap();
  await says(page, "three points");
  await expectInView(page.locator(".draw-paper"));
  const still = await page.locator(".draw-paper").boundingBox();
  await tapAll(page, "Points", "31 22 32 42 33");
  await says(page, "join the points");
  await tapAll(page, "Lines", "22 42 31 33 31 22 42 31 33 22");
  await swipe(page, "42", "33");
  await eventually(() => labelOf(page, "33")).toContain("Point 5; joined to 2, 3, 4");
  await tapAll(page, "White", "22 42");
  await doubleTap(site(page, "31"));
  await tapAll(page, "Black", "33");
  await says(page, "White traps in 1 move");
  expect(await page.locator(".draw-paper").boundingBox()).toEqual(still);
  await expectAccessible(page);

  await tapAll(page, "Goal", "33");
  await says(page, "Black starts on a goal");
  expect(await button(page, "Play").isDisabled()).toBe(true);
  await page.getByRole("textbox", { name: "The board’s name" }).fill("<Kite>");
  await page.reload();
  await button(page, "Undo").tap();
  await says(page, "White traps in 1 move");

  const { name, text } = await downloaded(page, () => button(page, "Save as a file").tap());
  expect(name).toBe("Kite.json");
  expect(kletka(["hunt", "solve", "--game", scratchFile(text, name), "--json"]).json[0].plies).toBe(1);

  await button(page, "Play").tap();
  await page.getByRole("radio", { name: "Perfect" }).check();
  await button(page, "Start the game").tap();
  await page.getByRole("heading", { name: "<Kite>" }).waitFor();
  await tapMove(page, "1-3");
  await page.locator(".hunt-status").getByText("Black is trapped").waitFor();
});

test("keys and the mouse change a copy of a game, and every step can be undone", async ({ open }) => {
  const page = await open("#/draw?game=french-military");
  await says(page, "White traps in 12 moves");
  const keys = async (names) => {
    for (const key of names.split(" ")) await page.keyboard.press(key);
  };
  await site(page, "14").focus();
  await keys("2 Enter ArrowRight Enter");
  expect(await labelOf(page, "24")).toContain("Point 10; joined to B");
  await keys("Delete");
  expect(await labelOf(page, "24")).not.toContain("Point");
  await keys("Control+z Control+z Control+Shift+z");
  expect(await labelOf(page, "24")).toContain("Point 10");

  await choose(page, "Move");
  await site(page, "24").dragTo(site(page, "15"));
  expect(await labelOf(page, "15")).toContain("Point 10; joined to B");
  await choose(page, "Erase");
  const [top, below] = [await centreOf(site(page, "15")), await centreOf(site(page, "14"))];
  await page.mouse.click(top.x, (top.y + below.y) / 2);
  await page.getByText("No path leads from the black piece to: 10.").waitFor();

  await page.getByText("Names of the points").click();
  const rename = async (name) => {
    await page.getByRole("textbox", { name: "Its new name" }).fill(name);
    await page.keyboard.press("Enter");
  };
  await rename("b");
  await page.getByRole("alert").getByText(/“b”/i).waitFor();
  await rename("Den");
  await eventually(() => labelOf(page, "01")).toContain("Point Den; white piece");
  const drawing = page.url();
  await button(page, "Explorer").click();
  await page.locator('.movable[data-point="Den"]').waitFor();
  await page.getByRole("link", { name: "Make a problem" }).click();
  await button(page, "Add it to the set").click();
  await page.getByRole("heading", { name: "Problem 1" }).waitFor();
  expect((await downloaded(page, () => button(page, "Save as a file").click())).text).toContain('"Den"');
  await page.goto(drawing);
  await button(page, "Delete “Your own board”").click();
  await button(page, "Delete").click();
  await says(page, "three points");
  expect(await storedKeys(page, "hunt-board")).toEqual([]);
});

test("a stored board is shared by link, and played online", async ({ open }) => {
  const server = await freshServer();
  const teacher = await open(`${server.url}#/draw`);
  const stored = fixture("v2/drawn-board");
  await store(teacher, { [`hunt-board:${stored.id}`]: stored });
  await teacher.reload();
  await teacher.getByRole("link", { name: "Kite" }).click();
  await button(teacher, "Share").click();
  const link = await teacher.getByRole("textbox", { name: "Link" }).inputValue();

  const pupil = await open(link);
  for (const _ of [1, 2]) {
    await pupil.goto(link);
    await button(pupil, "Play by link").click();
    await pupil.getByRole("radio", { name: "Kite", checked: true }).waitFor();
  }
  expect(await storedKeys(pupil, "hunt-board:")).toHaveLength(1);
  await button(pupil, "Create a game").click();
  await teacher.goto(await pupil.getByRole("textbox", { name: "Link" }).inputValue());
  await button(teacher, "Join the game").click();
  await tapMove(pupil, "1-3");
  await teacher.locator(".hunt-status").getByText("Black is trapped").waitFor();
});

test("a board too large to solve says so, and a damaged one is reported", async ({ open }) => {
  const page = await open("#/draw?game=wolf-and-sheep-12");
  await says(page, "too large to solve");
  await page.getByRole("alert").getByText("20,623,535,856 positions").waitFor();
  expect(await button(page, "Play").isEnabled()).toBe(true);

  await store(page, { "hunt-board:x": { version: 2 } });
  await page.goto(page.url().replace(/\?.*/, "?id=x"));
  await page.reload();
  await page.getByText("not kept in this browser").waitFor();
  expect(Object.values(await storedIn(page))).toContain('{"version":2}');
});

test("a changed board stays chosen, and the games played on it keep its name", async ({ open }) => {
  const board = fixture("v2/drawn-board");
  const page = await open(`#/draw?id=${board.id}`, keeping({ [`hunt-board:${board.id}`]: board }));
  await button(page, "Play").click();
  await button(page, "Start the game").click();
  await page.locator(".movable").first().waitFor();
  const game = page.url();
  await page.goBack();
  await page.getByRole("link", { name: "Change this board" }).click();
  await page.getByRole("radio", { name: "Black", exact: true }).last().check();
  await page.goBack();
  await page.getByRole("radio", { name: "Kite", checked: true }).waitFor();
  expect(
    await page
      .locator(".game-cards")
      .getByText(/Kite|Your own board/)
      .count(),
  ).toBe(1);
  expect(await storedValue(page, "hunt-rules")).toMatchObject({ first: "black" });
  await page.goto(game);
  await page.getByRole("heading", { name: "Kite" }).waitFor();
});
