import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { button, eventually, expectAccessible, SMALL_PHONE, seaCell, test } from "../browser.js";
import { cellsWith, emptyBoard, showMore, startGame } from "../sea-player.js";

const sample = (name) => `src/testing/inputs/${name}`;
const THREE_SHOTS = "159,342,557,641,555 layouts fit";
const shows = (page, text) => page.getByText(text).first().waitFor();
const preview = (page) => page.getByRole("img", { name: "The board as it was read" });

async function paste(page, text) {
  await button(page, "Paste").click();
  await page.getByRole("textbox", { name: "Position" }).fill(text);
}

test("the adviser shows what it read and assumed, and takes a legend or a speaker", async ({ open }) => {
  const page = await open("#/adviser", SMALL_PHONE);
  await button(page, "Start").click();
  await paste(page, readFileSync(sample("emoji-position.txt"), "utf8"));
  await shows(page, "The marks were read as “🟦=unknown ⚪=miss 💥=hit”.");
  expect(await preview(page).locator(".miss").count()).toBe(2);
  await shows(page, "What the marks mean");
  await page.getByText("What the marks mean").click();
  await page.getByRole("combobox", { name: "⚪" }).selectOption("hit");
  await eventually(() => preview(page).locator(".cross").count()).toBe(3);
  await page.getByRole("combobox", { name: "⚪" }).selectOption("miss");
  await expectAccessible(page);

  const codes = readFileSync(sample("emoji-position.txt"), "utf8").replaceAll("🟦", "0").replaceAll("⚪", "1");
  await page.getByRole("textbox", { name: "Position" }).fill(codes.replace("💥", "2"));
  await button(page, "Use it").click();
  await page.getByRole("alert").getByText("in more than one way").waitFor();
  await page.getByRole("radio", { name: "0=unknown 1=miss 2=hit" }).check();
  await preview(page).waitFor();
  expect(await page.getByRole("dialog").getByRole("alert").count()).toBe(0);
  await button(page, "Use it").click();
  await shows(page, THREE_SHOTS);

  await paste(page, "Anna: c3\nBen: miss. a1\nAnna: hit");
  await page.getByRole("radio", { name: "Ben" }).check();
  await shows(page, "Left out 1 turn by “Anna”.");
  await page.locator("input[type=file]").setInputFiles(sample("cp866.txt"));
  await shows(page, "was read as CP866");

  await page
    .getByRole("textbox", { name: "Position" })
    .fill("http://elsewhere/#/adviser?rules=hasbro&position=c3+miss%0Ae2+hit%0Ae3+sunk+2");
  await button(page, "Use it").click();
  await shows(page, "68,973,379 layouts fit");
});

test("an unclear line of a chat is settled with a tap, and the newest lines are added", async ({ open }) => {
  const page = await open("#/adviser", SMALL_PHONE);
  await button(page, "Start").click();
  await paste(page, "Anna: c3\nBen: almost hit\nAnna: h7\nBen: miss");
  await page.getByRole("radio", { name: "c3 miss" }).check();
  await expectAccessible(page);
  await button(page, "Use it").click();
  await paste(page, "Anna: h7\nBen: miss\nAnna: e2 hit?\nBen: yes");
  await button(page, "Use it").click();
  await shows(page, THREE_SHOTS);
});

test("with lettered rows, a cell keeps its name under the mouse, the keys and a pasted fleet", async ({ open }) => {
  const page = await open("#/sea");
  await button(page, "Menu").click();
  await page.getByRole("checkbox", { name: "Letters beside the rows" }).check();
  await page.keyboard.press("Escape");
  await startGame(page);
  const own = (name) => seaCell(page, "Your fleet", name);
  const ships = async () => (await cellsWith(page, "Your fleet", ", ship")).sort().join(" ");
  await emptyBoard(page);
  await own("b3").click();
  await eventually(ships).toBe("b3 b4 b5 b6");
  await own("b3").dragTo(own("e2"));
  await eventually(ships).toBe("e2 e3 e4 e5");
  const [hull, bow] = [await page.locator(".sea-board .ship").boundingBox(), await own("e5").boundingBox()];
  expect(Math.abs(hull.x + hull.width - bow.x - bow.width) + Math.abs(hull.y - bow.y)).toBeLessThan(bow.width / 2);
  await own("a1").press("ArrowRight");
  expect(await page.locator(":focus").getAttribute("aria-label")).toMatch(/^a2\b/);

  await showMore(page);
  await button(page, "Paste a fleet").click();
  await page.getByRole("textbox", { name: "Fleet" }).fill(readFileSync(sample("ship-ends.txt"), "utf8"));
  await shows(page, "Two cells were read as a ship’s ends");
  await button(page, "Use it").click();
  await eventually(ships).toMatch(/^a1 a3 a5 a7 b1 .* j7$/);
});

test("the explorer tells of a closing result and of short moves", async ({ open }) => {
  const page = await open("#/explorer?game=wolf-and-sheep-6");
  await button(page, "Import").click();
  await page.getByRole("dialog").getByRole("textbox").fill("1. dc5 ab2 0-1");
  await shows(page, "“0-1” was read as the game’s result");
  await shows(page, "“dc5” as d6-c5");
  await preview(page).waitFor();
});
