import { readFileSync } from "node:fs";
import { expect } from "vitest";
import {
  button,
  doubleTap,
  downloaded,
  eventually,
  expectAccessible,
  expectInView,
  PHONE,
  seaCell,
  test,
} from "../browser.js";
import { cellsWith } from "../sea-player.js";

const cell = (page, name) => seaCell(page, "Their fleet", name);
const shows = (page, text) => page.locator("main").getByText(text).first().waitFor();
const history = (page) =>
  page
    .locator(".adviser-history li")
    .allInnerTexts()
    .then((lines) => lines.map((line) => line.replace(/\s+/g, " ").trim()));

async function startGame(page, rules, name = "") {
  await page.getByLabel("Name (optional)").fill(name);
  await page.getByRole("combobox", { name: "Rules" }).selectOption(rules);
  await button(page, "Start").click();
}

async function paste(page, text) {
  await button(page, "Paste").click();
  await page.getByRole("textbox", { name: "Position" }).fill(text);
  await button(page, "Use it").click();
}

test("on a phone: tap answers, mend a contradiction, edit, reload and undo", async ({ open }) => {
  const page = await open("#/adviser", PHONE);
  await expectAccessible(page);
  await startGame(page, "classic", "<b>Masha</b>");
  await shows(page, "1,855,545,978,831,780 layouts fit. The odds are exact.");
  await shows(page, "Next shot:");
  expect(await page.locator("h1").textContent()).toBe("<b>Masha</b>");
  expect(await cell(page, "c1").getAttribute("aria-label")).toContain("26%");

  for (const name of ["a1", "b2"]) {
    await cell(page, name).tap();
    await button(page, "Hit").tap();
  }
  await shows(page, "the answers up to b2 (turn 2) cannot all be true");
  const correction = button(page, "The answer to a1 (turn 1) was “miss”");
  await correction.waitFor();
  expect(await page.locator("[data-cell][aria-label*=', mistake']").count()).toBe(2);
  await expectAccessible(page);
  await expectInView(correction);
  await correction.press("Enter");
  expect(await page.locator("[data-cell]:focus").count()).toBe(1);
  await shows(page, "Next shot:");

  await cell(page, "b2").tap();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Sunk" }).tap();
  await page.reload();
  await shows(page, "layouts fit");
  expect(await history(page)).toEqual(["2. b2 sunk", "1. a1 miss"]);
  await button(page, "Undo").tap();
  await eventually(() => history(page)).toEqual(["2. b2 hit", "1. a1 miss"]);

  await page.getByRole("link", { name: "Games", exact: true }).tap();
  await startGame(page, "endgame-5", "Petya");
  await shows(page, "36 layouts fit");
  await page.getByRole("link", { name: "Games", exact: true }).tap();
  await button(page, "Delete “Petya”").tap();
  await button(page, "Delete").tap();
  await page.getByRole("link", { name: "<b>Masha</b>" }).tap();
  await eventually(() => history(page)).toHaveLength(2);
});

test("a painted board and a pasted one agree, and the keyboard works", async ({ open }) => {
  const page = await open("#/adviser");
  await startGame(page, "classic");
  await paste(page, "c3 mis\nd5 hit");
  await page.getByRole("alert").getByText("line 1, column 4").waitFor();
  await page.getByRole("textbox", { name: "Position" }).fill(readFileSync("examples/shots.txt", "utf8"));
  await button(page, "Use it").click();
  await shows(page, "1,005,179,880,524 layouts fit");
  await button(page, "Undo").click();
  await shows(page, "1,855,545,978,831,780 layouts fit");

  await page.getByRole("radio", { name: "Paint" }).check();
  for (const name of ["g9", "a8", "c3", "h4"]) await cell(page, name).click();
  await page.getByRole("radio", { name: "Sunk" }).check();
  await cell(page, "d6").dragTo(cell(page, "d5"));
  await cell(page, "f9").press("2");
  await shows(page, "1,005,179,880,524 layouts fit");

  await page.getByRole("radio", { name: "Shot by shot" }).check();
  await cell(page, "f9").press("ArrowUp");
  await page.keyboard.press("3");
  const { text } = await downloaded(page, () => button(page, "Save as a file").click());
  expect(JSON.parse(text)).toMatchObject({ game: "sea-notes", events: [{ type: "answer", cells: ["f8"], sunk: 1 }] });
});

test("a salvo takes its cells and totals, and shows each shot's chance of having hit", async ({ open }) => {
  const page = await open("#/adviser", PHONE);
  await startGame(page, "salvo-ships");
  await page.getByRole("spinbutton", { name: "Your shots this turn" }).fill("2");
  await page.keyboard.press("Tab");
  await shows(page, "The answer to");
  const suggested = await cellsWith(page, "Their fleet", "suggested");
  const free = ["a1", "j10", "a10", "j1"].filter((name) => !suggested.includes(name));
  for (const name of [suggested[0], free[0]]) await cell(page, name).tap();
  await shows(page, `The answer to ${suggested[1]} ${free[0]}:`);
  for (const name of [suggested[1], free[1]]) await cell(page, name).tap();
  await page.getByRole("spinbutton", { name: "Hits" }).fill("1");
  await page.keyboard.press("Tab");
  await button(page, "Record: 1 miss, 1 hit").tap();
  await shows(page, "The odds are estimated");
  await shows(page, /Layouts that fit, estimated: \d+ trillion ± \d+%/);
  expect(await cell(page, free[0]).getAttribute("aria-label")).toMatch(/result unknown, number 1, (49|50|51)%/);
  await expectAccessible(page);
  await button(page, "Undo").tap();
  await shows(page, `The answer to ${free[0]} ${free[1]}:`);
  await button(page, "Record: 1 miss, 1 hit").waitFor();
});

test("a position is shared as a link, which opens once as the reader's own notes", async ({ open }) => {
  const rules = JSON.stringify({ width: 4, height: 3, fleet: [3] });
  const page = await open(`#/adviser?${new URLSearchParams({ rules, position: "Б-1 ранила." })}`);
  await shows(page, "3 layouts fit");
  await page.getByRole("radio", { name: "Paint" }).check();
  await cell(page, "d1").click();
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const reader = await open(link, { colorScheme: "dark" });
  await reader.goto(link);
  await shows(reader, "2 layouts fit");
  await expectAccessible(reader);
  await reader.getByRole("link", { name: "Games", exact: true }).click();
  await eventually(() => reader.locator(".game-row").count()).toBe(1);
  await reader.goto(link.replace(/position=.*/, "position=z9+hit"));
  expect(await reader.getByRole("alert").textContent()).toMatch(/^This link is cut short or damaged/);
});

test("no slip changes an answer, and a link suggests its sender's shot", async ({ open }) => {
  const page = await open("#/adviser", PHONE);
  await startGame(page, "endgame-5");
  await page.getByRole("combobox", { name: "Whose shot to suggest" }).selectOption("cadet");
  await shows(page, "Next shot:");
  const [suggested] = await cellsWith(page, "Their fleet", "suggested");
  const other = suggested === "a1" ? "e5" : "a1";
  await doubleTap(cell(page, other));
  await button(page, "Miss").tap();
  await button(page, "Undo").tap();
  await button(page, "Hit").tap();
  await eventually(() => history(page)).toEqual([`1. ${other} hit`]);
  await cell(page, "c1").press("1");
  await doubleTap(button(page, "Undo"));
  await page.reload();
  await eventually(() => history(page)).toEqual([`1. ${other} hit`]);
  await button(page, "Redo").tap();
  await eventually(() => history(page)).toEqual(["2. c1 miss", `1. ${other} hit`]);
  await page.keyboard.press("Control+z");
  await eventually(() => history(page)).toEqual([`1. ${other} hit`]);

  await cell(page, other).tap();
  await page.getByRole("textbox", { name: "Cell" }).fill("c3");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await history(page)).toEqual([`1. ${other} hit`]);
  await paste(page, "// nothing");
  await page.getByRole("dialog").getByRole("alert").waitFor();
  await page.keyboard.press("Escape");

  await shows(page, "Next shot:");
  await doubleTap(button(page, "Miss"), 100);
  await shows(page, "Next shot:");
  expect(await history(page)).toHaveLength(2);

  await button(page, "Share").tap();
  const reader = await open(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await shows(reader, "Next shot:");
  const headline = (of) => of.locator(".adviser-headline p").textContent();
  expect(await headline(reader)).toBe(await headline(page));
  expect(await reader.locator(".adviser-fleet").textContent()).toContain("0 of 1 sunk");
  expect(await reader.locator(".losses").evaluate((list) => getComputedStyle(list).listStyleType)).toBe("none");
});
