import { expect } from "vitest";
import { dailyPuzzle, makePuzzle, puzzleCode, solvePuzzle } from "../../src/solitaire/index.js";
import {
  button,
  doubleTap,
  eventually,
  expectAccessible,
  expectInView,
  SMALL_PHONE,
  seaCell,
  test,
} from "../browser.js";
import { storedKeys, storedValue } from "../stored.js";

/** Its ships are c1–c3, b5–c5, e1 and e5. */
const SMALL = "#/solitaire?p=3211-21103-01402-25";
const cell = (page, name) => seaCell(page, "The puzzle", name);
const labelOf = (page, name) => cell(page, name).getAttribute("aria-label");
const games = (page) => storedKeys(page, "game:");
const solved = (page) => page.locator("[data-solved=true]");

async function drag(page, from, to) {
  await cell(page, from).hover();
  await page.mouse.down();
  await cell(page, to).hover();
  await page.mouse.up();
}

test("a hard puzzle is solved by hints alone", async ({ open }) => {
  const puzzle = makePuzzle({ grade: "hard", size: 6, seed: 2 });
  const page = await open(`#/solitaire?p=${puzzleCode(puzzle)}`);
  await cell(page, "a1").waitFor();
  let hints = 0;
  for (; (await solved(page).count()) === 0; hints++) {
    for (const next of ["Why?", "Show the cells", "Mark them"]) {
      await page.keyboard.press("h");
      await page.locator(".puzzle-hint button", { hasText: next }).waitFor();
    }
    await page.keyboard.press("h");
  }
  await page.getByText(`Solved with ${hints} hints!`).first().waitFor();
  const labels = await page.locator("[data-cell]").evaluateAll((cells) => cells.map((each) => each.ariaLabel));
  const ships = labels.filter((label) => /^[a-f]\d/.test(label)).map((label) => (label.includes("water") ? "." : "#"));
  expect(ships.join("")).toBe(solvePuzzle(puzzle).grids[0].join(""));
});

test("taps, drags, totals and keys mark the board, and nothing is lost to a reload or the link", async ({ open }) => {
  const page = await open(SMALL);
  await cell(page, "Row 4").click();
  await cell(page, "c1").dblclick();
  await drag(page, "c1", "c3");
  await eventually(() => labelOf(page, "c2")).toBe("c2, middle of a ship");
  expect(await labelOf(page, "c3")).toBe("c3, bottom end");
  expect(await labelOf(page, "Row 2")).toBe("Row 2, total 1, met");
  expect(await page.getByRole("img", { name: "Ship of length 3, found" }).count()).toBe(1);

  await cell(page, "d2").focus();
  await page.keyboard.press("s");
  expect(await labelOf(page, "d2")).toBe("d2, part of a ship, breaks a rule");
  expect(await labelOf(page, "Column d")).toBe("Column d, total 0, broken");
  await expectAccessible(page);

  await page.reload();
  await button(page, "Undo").click();
  await eventually(() => labelOf(page, "d2")).toBe("d2");
  await page.evaluate((link) => (location.hash = link), SMALL);
  await eventually(() => labelOf(page, "c2")).toBe("c2, middle of a ship");
  expect(await games(page)).toHaveLength(1);

  await cell(page, "e1").click({ button: "right" });
  await cell(page, "b5").focus();
  await page.keyboard.press("s");
  await page.keyboard.press("Shift+ArrowRight");
  await cell(page, "e5").click({ button: "right" });
  await page.getByText("Solved with no hints!").first().waitFor();
});

test("on a small phone, a hint points first at a mistake and stays in view", async ({ open }) => {
  const page = await open(SMALL, SMALL_PHONE);
  await cell(page, "c1").tap();
  await button(page, "Hint").tap();
  await expectInView(page.locator(".puzzle-hint", { hasText: "There is a mistake on the board. Look at row 1." }));
  await expectInView(cell(page, "c1"));
  await expectAccessible(page);
  await button(page, "Why?").dispatchEvent("click");
  await page.locator(".puzzle-hint", { hasText: "Suppose that c1 is water, as you marked it." }).waitFor();
  await expectInView(cell(page, "Column c"));
  while (await button(page, "Then what?").count()) await button(page, "Then what?").dispatchEvent("click");
  await button(page, "Show the cells").dispatchEvent("click");
  await eventually(() => labelOf(page, "c1")).toBe("c1, water, mistake");
  await button(page, "Erase them").dispatchEvent("click");
  await eventually(() => labelOf(page, "c1")).toBe("c1");

  await button(page, "Hide the timer").tap();
  await page.reload();
  await button(page, "Show the timer").waitFor();
  expect(await page.getByRole("timer").count()).toBe(0);
});

test("a guess can be taken back, a scroll marks nothing, and reading the solution is remembered", async ({ open }) => {
  const page = await open(SMALL.replace("?", "/solution?"));
  await button(page, "One move on").waitFor();
  await page.getByRole("link", { name: "Solve it" }).click();
  await button(page, "Try a guess").click();
  await cell(page, "a1").press("s");
  await page.reload();
  await eventually(() => labelOf(page, "a1")).toContain("in pencil");
  await button(page, "Rub out the guess").click();
  await eventually(() => labelOf(page, "a1")).toBe("a1");

  await cell(page, "c1").hover();
  await page.mouse.down();
  await cell(page, "c3").hover();
  await eventually(() => labelOf(page, "c2")).toBe("c2, water");
  await cell(page, "c3").dispatchEvent("pointercancel");
  await page.mouse.up();
  await eventually(() => labelOf(page, "c2")).toBe("c2");

  for (const name of ["c1", "c2", "c3", "b5", "c5", "e1", "e5"]) await cell(page, name).press("s");
  await page.getByText("Solved, after a look at the solution.").first().waitFor();
});

test("a magazine's puzzle is pasted, mended, explained and played", async ({ open }) => {
  const page = await open("#/solitaire/edit");
  await button(page, "Paste").click();
  await page.getByRole("dialog").getByRole("textbox").fill("Ships: 3 2 1\n.... 3\n.... 0\n.... 2\n.... 2\n2 1 2 1");
  await button(page, "Read it").click();
  await page.getByText("The row totals add up to 7").waitFor();
  await page.getByLabel("Row totals").fill("3021");
  await page.getByRole("img", { name: "Solution 2" }).waitFor();
  await expectAccessible(page);

  await button(page, "left end").click();
  await cell(page, "a1").click();
  await page.getByText("It has just one solution. Grade:").waitFor();
  await page.reload();
  await eventually(() => labelOf(page, "a1")).toBe("a1, left end, clue");
  await page.getByRole("link", { name: "Solution, step by step" }).click();
  await button(page, "One move on").click();
  await page.getByText("The clue at a1 is the end of a ship.").first().waitFor();
  await page.getByRole("link", { name: "Solve it" }).click();
  await button(page, "Hint").waitFor();
});

test("a date has one game, whose result goes to the daily challenge, and it works offline", async ({ open }) => {
  const day = "2026-01-05";
  const page = await open("#/solitaire", { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.reload();
  await button(page, "Start the puzzle").click();
  await button(page, "Hint").waitFor();
  for (const _ of [1, 2]) {
    await page.evaluate((date) => (location.hash = `#/solitaire/daily/${date}`), day);
    await page.getByRole("heading", { name: "Puzzle of January 5" }).waitFor();
    await page.waitForURL((url) => !url.hash.includes("daily"));
  }
  expect(await games(page)).toHaveLength(2);

  const puzzle = dailyPuzzle(day);
  for (const [row, signs] of solvePuzzle(puzzle).grids[0].entries()) {
    for (const [column, sign] of [...signs].entries()) {
      if (sign === "#" && puzzle.clues[row][column] === ".")
        await cell(page, "abcdefgh"[column] + (row + 1)).press("s");
    }
  }
  await solved(page).waitFor();
  const result = () => storedValue(page, `daily:${day}:puzzle`);
  await eventually(result).toMatchObject({ part: "puzzle", helped: false });
});

test("the lesson checks a technique, and a worksheet reasons its answers", async ({ open }) => {
  const page = await open("#/lessons/solitaire/trial");
  const says = (text) => page.locator(".step-feedback").getByText(text).waitFor();
  const tap = async (names) => {
    for (const name of names.split(" ")) await cell(page, name).dispatchEvent("click");
  };
  await tap("e5");
  await says("So far that is a guess");
  await tap("e5 f4 f6 c6 c6 e6 e6 f5");
  await says("So e5 cannot be a ship");
  await button(page, "Rub out the trial").click();
  await tap("e5");
  await solved(page).waitFor();
  await expectAccessible(page);

  await page.evaluate(() => (location.hash = "#/lessons/solitaire/common"));
  await says("8 more cells");
  await tap("h2");
  await says("Your mark on h2 is wrong");

  await page.evaluate(() => (location.hash = "#/worksheet?kinds=solitaire&difficulty=medium&count=4"));
  await eventually(() => page.locator(".answers li", { hasText: "Grade: medium." }).count()).toBe(4);
  expect(await page.locator(".answers li").first().textContent()).toMatch(/so the rest of it is water\. Water: /);
});

test("a double tap starts one puzzle, Back leaves it, and a link can turn its hints off", async ({ open }) => {
  const page = await open("#/solitaire", SMALL_PHONE);
  await doubleTap(button(page, "Start the puzzle"), 80);
  await button(page, "Hint").waitFor();
  await page.goBack();
  await button(page, "Start the puzzle").waitFor();
  expect(await games(page)).toHaveLength(1);

  await page.evaluate((link) => (location.hash = link), `${SMALL}&hints=off`);
  await cell(page, "a1").waitFor();
  await page.keyboard.press("h");
  expect(await page.locator(".puzzle-hint, [aria-label=Hint], [href*=solution]").count()).toBe(0);
  await page.evaluate((link) => (location.hash = link), SMALL.slice(0, -1));
  await page.getByText("damaged or cut short").waitFor();
});

test("a book of twenty puzzles prints on six pages, and takes the user's own", async ({ open }) => {
  const page = await open("#/book?count=20&size=10&grades=easy,medium&seed=1");
  await eventually(() => page.locator(".solutions figure > svg").count()).toBe(20);
  expect(await page.locator(".puzzles .sheet-code").first().getAttribute("data-url")).toContain(
    `#/solitaire?p=${puzzleCode(makePuzzle({ grade: "easy", seed: 1 }))}`,
  );
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(6);
  }

  await button(page, "Use my own").click();
  await page.getByRole("dialog").getByRole("textbox").fill("4x4f3,1,1,1:2,1,2,1,3,0,2,1,L\n3x3f1,2:1,0,1,1,0,1,");
  await button(page, "Read it").click();
  await page.getByText("could not be shown to have just one solution: 2.").waitFor();
  expect(await page.locator(".puzzles li > p").allTextContents()).toEqual(["1. Medium · 4×4", "2. 3×3"]);
  await expectAccessible(page);
});
