import { expect } from "vitest";
import { formatMove, parsePosition, presetRules, solve } from "../../src/hunt/index.js";
import { button, eventually, expectAccessible, SMALL_PHONE, test } from "../browser.js";
import { tapMove } from "../hunt-player.js";

const solved = (page) => page.locator('.step[data-solved="true"]');
const feedback = (page) => page.locator(".step-feedback").textContent();
const shown = (page) => page.locator("[data-position]").getAttribute("data-position");

test("a bend is explained in the animals' words, and is solved once the line is whole", async ({ open }) => {
  const page = await open("#/lessons/wolf-bends/first", SMALL_PHONE);
  await tapMove(page, "e1-f2");
  await eventually(() => feedback(page)).toMatch(/^e1-f2 lets the win slip\. The wolf got away/);
  await expectAccessible(page);
  await button(page, "Back to the mistake").click();
  for (const move of ["g1-f2", "c1-d2", "f2-g3", "e1-f2"]) await tapMove(page, move);
  await solved(page).waitFor();
  expect(await shown(page)).toMatch(/^b2,d2,f2,g3\//);
  expect(await page.locator("main").textContent()).not.toMatch(/White|Black/);
});

test("on 6×6 the wolf wins, and the learner shows it", async ({ open }) => {
  const solution = solve(presetRules("wolf-and-sheep-6"));
  const page = await open("#/lessons/wolf-small/who");
  await button(page, "Wolf wins").click();
  await page.getByRole("link", { name: "Next", exact: true }).click();
  await page.getByRole("heading", { name: "One sheep short" }).waitFor();
  for (;;) {
    await solved(page).or(page.locator(".movable")).first().waitFor();
    if (await solved(page).isVisible()) break;
    const saving = solution
      .moves(parsePosition(solution.rules, await shown(page)))
      .filter(({ plies }) => plies === null);
    await tapMove(page, formatMove(saving.toSorted((a, b) => a.move.to[1] - b.move.to[1])[0].move));
  }
  expect(await feedback(page)).toBe("You are free! The sheep can never trap you now.");
});

test("a worksheet has each kind of problem, with a whole argument", async ({ open }) => {
  const page = await open("#/worksheet?kinds=wolf-line,wolf-trap,wolf-break,wolf-small&count=4");
  const answers = page.locator(".answers > ol > li");
  await eventually(() => answers.count()).toBe(4);
  const text = await page.locator(".answers").textContent();
  expect(text).toContain("the wolf is trapped");
  expect(text).not.toMatch(/White|Black|found by search/);
});
