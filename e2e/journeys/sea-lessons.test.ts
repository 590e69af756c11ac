import { expect } from "vitest";
import { allLayouts, bruteTurns } from "../../src/testing/sea-brute-force.js";
import { button, downloaded, eventually, expectAccessible, PHONE, seaCell, test } from "../browser.js";

const BOARD = "Lesson board";
const nameOf = (side, cell) => `${"abcdefghij"[cell % side]}${Math.floor(cell / side) + 1}`;
const namesOf = (side, cells) => cells.map((cell) => nameOf(side, cell)).join(" ");
const square = (side) => [...Array(side * side).keys()];

const press = (page, name) => button(page, name).click();
const says = (page, text) => page.locator(".step").getByText(text).first().waitFor();
const isSolved = async (page) => (await page.locator(".step").getAttribute("data-solved")) === "true";

/** Clicks without Playwright's waits for stillness, which would be most of a long lesson's time. */
async function tap(page, names) {
  for (const name of names.split(" ")) {
    await page.dispatchEvent(`.step :is([aria-label="${name}"], [aria-label^="${name},"])`, "click");
  }
}

/** Checks that the step is solved and accessible, and goes on to the one called `title`. */
async function finish(page, title) {
  await page.locator(".step[data-solved=true]").waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: title ? "Next" : "All lessons" }).click();
  if (title) await page.getByRole("heading", { name: title }).waitFor();
  else await page.getByText("Finished").waitFor();
}

test("the rules", async ({ open }) => {
  const page = await open("#/lessons", PHONE);
  await expectAccessible(page);
  await page.getByRole("link", { name: "The rules of Sea Battle" }).click();
  await tap(page, "a1");
  await says(page, /touch/);
  await tap(page, "j1 j3 j10 a10");
  await says(page, "1,855,545,978,831,780");
  await finish(page, "Miss, hit, sunk");
  await tap(page, namesOf(6, square(6)));
  await finish(page, "Dots for free");
  await tap(page, "d3");
  await says(page, "Not d3");
  await tap(page, "b1 b2 b3 a3 c3 e3 c5 e5");
  await finish(page);
});

test("find the battleship", async ({ open }) => {
  const page = await open("#/lessons/battleship");
  await tap(page, "a1 b2 c3");
  await says(page, /It can still hide on (a4 b4 c4 d4|d1 d2 d3 d4)/);
  await tap(page, "d4");
  await finish(page, "The open sea");
  const diagonals = square(10).filter((cell) => ((cell % 10) + Math.floor(cell / 10)) % 4 === 3);
  await tap(page, `a1 ${namesOf(10, diagonals)}`);
  await says(page, "that took 25 shots, and 24 can do it");
  await page.reload();
  await says(page, "that took 25 shots");
  await tap(page, "a1");
  await finish(page, "Why no fewer?");
  expect(await page.locator(".board-box .ship").count()).toBe(24);
  await tap(page, "a1 e5 j1");
  await finish(page, "Smaller prey");
  await tap(page, "c1");
  await says(page, /^156$/);
  await press(page, "32");
  await says(page, "32 is too few");
  await press(page, "33");
  await page.getByRole("radio", { name: "Destroyer" }).check();
  await says(page, "Shots: 50. Patterns: 2, or 1");
  await finish(page);
});

test("hide your boats", async ({ open }) => {
  const page = await open("#/lessons/boats", PHONE);
  await says(page, "uses up 18 cells");
  await tap(page, "d5 a1");
  await finish(page, "Six ships, packed tight");
  await says(page, "leave 60 free cells");
  // A ship is picked up by its first cell, turned by a second tap, and put down.
  await tap(page, "b2 a1");
  await press(page, "Restart");
  await eventually(() => seaCell(page, BOARD, "b2").getAttribute("aria-label")).toContain("ship");
  await tap(page, "b2 a1 h2 h2 f1 b5 j1 e5 a3 h7 h7 a6");
  await says(page, "more to gain");
  await tap(page, "e9 e9 a9");
  await finish(page, "All the records");
  await says(page, "436 leave exactly 60");
  await press(page, "104");
  await finish(page);
});

test("win without a miss", async ({ open }) => {
  const page = await open("#/lessons/no-miss", PHONE);
  await tap(page, "c3");
  await says(page, "c3 — miss");
  await finish(page, "Let the ships grow");
  await page.getByRole("slider").press("End");
  await press(page, "36");
  await says(page, "8 + 6 + 6 + 4 + 4 + 4 + 4 = 36");
  await finish(page, "The first sure shots");
  await tap(page, "c1");
  await says(page, "c1 may miss");
  await tap(page, "a1 e1 a5 e5");
  await finish(page, "Every possible layout");
  for (let number = 1; !(await isSolved(page)); number++) {
    await page.getByRole("button", { name: `Layout ${number}:` }).click();
    await press(page, "It is this one");
  }
  await finish(page, "Now win");

  const rules = { width: 5, height: 5, fleet: [3, 2, 2, 1, 1, 1, 1] };
  let fitting = allLayouts(rules);
  await tap(page, "b2");
  await press(page, "Undo");
  for (const shot = new Set(); shot.size < 11; ) {
    expect(await page.locator(".thumbnails li").count()).toBe(fitting.length);
    const cell = square(5).find((at) => !shot.has(at) && fitting.every((fleet) => fleet.flat().includes(at)));
    await tap(page, nameOf(5, cell));
    const sunk = (await seaCell(page, BOARD, nameOf(5, cell)).getAttribute("aria-label")).includes("sunk");
    fitting = fitting.filter((fleet) => bruteTurns(rules, fleet, [[cell]], new Set(shot))[0].sunk === Number(sunk));
    shot.add(cell);
  }
  await says(page, "all 36 layouts, with no miss");
  await finish(page);
});

test("reading salvos", async ({ open }) => {
  const page = await open("#/lessons/salvo");
  await tap(page, "a1 b2 b5");
  await says(page, "1 miss, 1 hit, 1 sunk");
  await tap(page, "f4 f5");
  await finish(page, "The case of the lone cruiser");
  for (const [ships, next] of [
    [[3], "Two suspects"],
    [[3, 2], "When logic runs out"],
  ]) {
    const lines = await page.locator(".salvos li").allTextContents();
    const agrees = (fleet, line) =>
      fleet.flat().filter((cell) => line.includes(nameOf(5, cell))).length ===
        Number(/(\d) hit/.exec(line)?.[1] ?? 0) &&
      fleet.every((ship) => ship.some((cell) => !lines.join().includes(nameOf(5, cell))));
    const layouts = allLayouts({ width: 5, height: 5, fleet: ships });
    const fitting = layouts.filter((fleet) => lines.every((line) => agrees(fleet, line)));
    expect(fitting).toHaveLength(1);
    await tap(page, namesOf(5, fitting[0].flat()));
    await finish(page, next);
  }
  await eventually(() => seaCell(page, BOARD, "a1").getAttribute("aria-label")).toMatch(/\d%/);
  for (let first = 0; !(await isSolved(page)); first += 3) {
    await tap(page, namesOf(6, [first, first + 1, first + 2]));
    await press(page, "Fire!");
  }
  await finish(page);
});

test("a step is shared with its board, with hints off, as a QR code and as a picture", async ({ open }) => {
  const page = await open("#/lessons/battleship/sea");
  await tap(page, "c2");
  await press(page, "Hint");
  await press(page, "Share");
  await page.getByRole("checkbox", { name: "With hints off" }).check();
  await expectAccessible(page);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const saved = await downloaded(page, () => press(page, "Save the picture (SVG)"));
  expect(saved.name).toBe("battleship-sea.svg");
  expect(saved.text).toMatch(/^<svg.*<circle/s);
  await press(page, "QR code");
  await page.getByRole("img", { name: "QR code" }).waitFor();

  const pupil = await open(link, { ...PHONE, locale: "ru-RU" });
  expect(await seaCell(pupil, "Поле урока", "в2").getAttribute("aria-label")).toContain("мимо");
  expect(await pupil.getByRole("button", { name: "Подсказка" }).count()).toBe(0);
  await pupil.getByRole("link", { name: "Пропустить" }).click();
  await eventually(() => pupil.url()).toMatch(/battleship\/proof\?hints=off$/);
});

test("the worksheet repeats from its address, and prints its answers apart from its problems", async ({ open }) => {
  const page = await open("#/worksheet?kinds=sea-search,sea-pack,sea-sure,sea-salvo&count=6&sheet=7");
  const problems = page.locator(".problems li");
  await problems.first().waitFor();
  const before = await page.locator(".answers").innerHTML();
  expect(await problems.count()).toBe(6);
  await expectAccessible(page);
  const pagesOf = async (shown) =>
    (await shown.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
  const [homework, key] = await page
    .locator(".sheet-code")
    .evaluateAll((codes) => codes.map((code) => code.dataset.url));
  const [whole, together] = [page.url(), await pagesOf(page)];
  await page.goto(homework);
  await eventually(() => page.locator(".answers").count()).toBe(0);
  await eventually(() => problems.count()).toBe(6);
  expect(await pagesOf(page)).toBe(1);
  await page.goto(key);
  await eventually(() => page.locator(".answers li").count()).toBe(6);
  expect(await problems.count()).toBe(0);
  expect(await pagesOf(page)).toBe(together - 1);
  await page.goto(whole);
  await page.reload();
  expect(await page.locator(".answers").innerHTML()).toBe(before);
  await press(page, "Other problems");
  await eventually(() => page.locator(".answers").innerHTML()).not.toBe(before);
});

test("the adviser says why its shot is sure", async ({ open }) => {
  const page = await open(`#/adviser?${new URLSearchParams({ position: "a1 hit\nb1 miss" })}`);
  await page.getByText("Why?").click();
  await page.getByText("The ship hit on a1 can only be on a1–a4, a1–a3 or a1–a2. That covers a2.").waitFor();
});

test("a Russian worksheet writes its cells with capitals, so that б is not taken for 6", async ({ open }) => {
  const page = await open("#/worksheet?kinds=sea-salvo&count=4&sheet=7", { locale: "ru-RU" });
  const printed = (await page.locator(".problems").textContent()) + (await page.locator(".answers").textContent());
  expect(printed).toContain("Г1 Б5 Д5");
  expect(printed).not.toMatch(/[ –+][а-д]\d/);
});
