import { expect } from "vitest";
import { replay } from "../../src/hunt/game.js";
import { formatRecord, presetRules, startPosition, toRecord } from "../../src/hunt/index.js";
import { button, downloaded, eventually, expectAccessible, PHONE, test } from "../browser.js";
import { dragMove, placement, point, tapMove } from "../hunt-player.js";
import { storedValue } from "../stored.js";

const status = (page) => page.locator(".hunt-status").textContent();
const notation = (page) => page.getByRole("region", { name: "Moves" });
const query = (page) => Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));

async function importText(page, text) {
  await button(page, "Import").click();
  await page.getByRole("textbox").fill(text);
  await button(page, "Open").click();
}

test("moves show their values, and a tree of variations lives in the address", async ({ open }) => {
  const page = await open("#/explorer");
  await page.locator("[data-move]").first().waitFor();
  const listed = await page.locator("[data-move]").allTextContents();
  expect(listed.map((text) => /.-. (White traps in \d+|Black wins)/.exec(text)[0])).toEqual([
    "A-2 White traps in 11",
    "1-2 White traps in 13",
    "3-2 White traps in 13",
    "1-4 Black wins",
    "3-6 Black wins",
  ]);
  expect(await point(page, "4").getAttribute("aria-label")).toBe("4, 1-4: Black wins");

  await tapMove(page, "1-4");
  await eventually(() => status(page)).toContain("1-4: blunder. Better: A-2.");
  await page.keyboard.press("ArrowLeft");
  await dragMove(page, "A-2");
  await page.locator('[data-move="5-8"]').click();
  await eventually(() => query(page)).toEqual({ line: "1. 1-4 (1. A-2 5-8)", at: "3" });
  await page.reload();
  await page.locator('[data-move="2-5"]').getByText("Arrow").waitFor();
  await expectAccessible(page);

  await button(page, "Make main line").click();
  await eventually(() => query(page).line).toBe("1. A-2 (1. 1-4) 1... 5-8");
  await button(page, "Delete from here").click();
  await eventually(() => query(page).line).toBe("1. A-2 (1. 1-4)");
  await page.goBack();
  await notation(page).getByText("5-8").waitFor();
  await button(page, "Delete from here").click();
  await eventually(() => storedValue(page, "explorer-studies")).toHaveLength(1);
});

test("the editor keeps the side to move, and knows the named positions", async ({ open }) => {
  const page = await open("#/explorer", PHONE);
  await button(page, "Edit position").click();
  await page.getByRole("radio", { name: "Black" }).check();
  await tapMove(page, "5-8");
  await tapMove(page, "A-5");
  await eventually(() => status(page)).toContain("Arrow, with Black to move: White traps in 9 moves");
  await page.getByRole("textbox").fill("1,1,3/8");
  await page.getByRole("alert").waitFor();
  await expectAccessible(page);
  await button(page, "Front").click();
  await button(page, "Done").click();
  await eventually(() => query(page)).toEqual({ from: "4,5,6/8 b" });

  await button(page, "Share").click();
  const { text } = await downloaded(page, () => button(page, "Save the picture (SVG)").click());
  expect(text).toMatch(/^<svg[^>]*xmlns/);
  expect(text).not.toContain("var(");
  await page.getByRole("checkbox", { name: "With hints off" }).check();
  const shared = await open(await page.getByRole("textbox", { name: "Link" }).inputValue());
  expect([await placement(shared), await status(shared)]).toEqual(["4,5,6/8", "FrontBlack to move."]);
});

test("it imports the article's lines, saved games and game files, and names what is wrong", async ({ open }) => {
  const page = await open("#/explorer");
  await importText(page, "1. А-2 5-9 2. 5-5");
  expect(await page.getByRole("alert").textContent()).toMatch(/5-5.*legal moves/);
  await page.keyboard.press("Escape");
  await importText(page, "1. А-2 5-9 (1 ... 5-8. 2. 2-5, и возникает <b>стрелка</b> тут). 2. 3-6");
  await page.reload();
  await notation(page).getByText("<b>стрелка</b>").waitFor();
  await button(page, "Next mistake").click();
  await eventually(() => status(page)).toContain("5-8: inexact");
  await button(page, "Next mistake").click();
  await eventually(() => status(page)).toContain("3-6: blunder");

  const bear = presetRules("bear");
  await importText(page, formatRecord(toRecord(replay(bear, startPosition(bear), ["0-3", "20-17"]))));
  await button(page, "To the end").click();
  expect([await page.locator("h1").textContent(), await placement(page)]).toEqual(["The Bear Game", "1,2,3/17"]);

  await importText(page, JSON.stringify({ ...presetRules(), black: "B" }));
  await page.reload();
  await page.getByRole("heading", { name: "Your own board" }).waitFor();
  expect(await placement(page)).toBe("1,3,A/B");
});

test("a bad link is said to be so, with its cause in the console", async ({ open }) => {
  const page = await open("#/");
  const warning = page.waitForEvent("console", (message) => message.type() === "warning");
  await page.evaluate(() => location.assign("#/explorer?from=1,2/Z+w"));
  expect(await page.getByRole("alert").textContent()).toContain("cut short or damaged");
  expect((await warning).text()).toContain("Z");
});
