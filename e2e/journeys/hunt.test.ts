import { expect } from "vitest";
import { presetRules } from "../../src/hunt/presets.js";
import { parseRecord } from "../../src/hunt/record.js";
import { button, downloaded, eventually, expectAccessible, heard, PHONE, test } from "../browser.js";
import { dragMove, placement, playUntil, point, tapMove } from "../hunt-player.js";

const moves = (page) => page.getByRole("region", { name: "Moves" }).getByRole("button");

async function begin(page, ...choices) {
  for (const name of choices) await page.getByRole("radio", { name }).check();
  await button(page, "Start the game").click();
  await page.getByRole("toolbar").waitFor();
}

test("White beats the perfect player, with an undo and a reload on the way, and reviews the game", async ({ open }) => {
  const page = await open("#/hunt");
  await expectAccessible(page);
  await begin(page, /^Perfect/);
  await dragMove(page, "1-4");
  await moves(page).nth(1).waitFor();
  expect(await heard(page)).toMatch(/White moves from 1 to 4\..*Black moves from 5/);
  await button(page, "Undo").click();
  expect(await placement(page)).toBe("1,3,A/5");

  await button(page, "Hint").click();
  await page.getByRole("button", { name: "2, suggested move A-2" }).waitFor();
  await page.getByRole("checkbox", { name: "Keep hints on" }).check();
  await page.locator('[data-move="A-2"]').click();
  await moves(page).nth(1).waitFor();
  const before = await placement(page);
  await page.reload();
  await page.locator("[data-move]").first().waitFor();
  expect(await placement(page)).toBe(before);
  await expectAccessible(page);

  await playUntil(page, "white", page.getByRole("link", { name: "Review" }));
  await eventually(() => heard(page)).toContain("You win! Black is trapped.");
  const { game, details } = parseRecord((await downloaded(page, () => button(page, "Save as a file").click())).text);
  expect([game.outcome.winner, details.players]).toEqual(["white", [{}, { level: "perfect" }]]);

  await page.getByRole("link", { name: "Review" }).click();
  await page.getByText("White: no mistakes").waitFor();
  expect(await moves(page).count()).toBe(game.moves.length);
});

test("Black is trapped by the perfect player, on a phone", async ({ open }) => {
  const page = await open("#/hunt", PHONE);
  await begin(page, /^Black/, /^Perfect/);
  await playUntil(page, "black", page.getByText("You lose.", { exact: true }));
  await page.getByRole("button", { name: /black piece, trapped/ }).waitFor();
  await expectAccessible(page);
});

test("the computer offers to resign once it can never trap, and the offer may be declined", async ({ open }) => {
  const page = await open("#/hunt?from=4,6,8/5+b");
  await begin(page, /^Black/, /^Beginner/);
  await tapMove(page, "5-2");
  await button(page, "Play on").click();
  await moves(page).nth(1).waitFor();
  await button(page, "Undo").click();
  await tapMove(page, "5-1");
  await button(page, "Accept").click();
  await page.getByText("White resigns. Black wins.", { exact: true }).waitFor();
});

test("two people play by keyboard, hear named positions, and are told why a move is illegal", async ({ open }) => {
  const page = await open("#/hunt");
  await begin(page, /^Two players/);
  await point(page, "A").focus();
  for (const key of ["Enter", "ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  expect(await placement(page)).toBe("1,2,3/8");
  await tapMove(page, "2-A");
  await eventually(() => heard(page)).toContain("White never moves back");
  await tapMove(page, "2-5");
  await eventually(() => heard(page)).toContain("Arrow, with Black to move: White traps in 9 moves");
});

test("a game file is checked, then played", async ({ open }) => {
  const page = await open("#/hunt");
  await button(page, "Open a game file").click();
  const box = page.getByRole("textbox");
  const example = await box.inputValue();
  await box.fill(example.replace('"black": "B"', '"black": "Z"'));
  await button(page, "Open").click();
  expect(await page.getByRole("alert").textContent()).toMatch(/black.*Z/);
  await box.fill(example);
  await button(page, "Open").click();
  await begin(page);
  await tapMove(page, "A-2");
  await page.getByText("You win!", { exact: true }).waitFor();
});

test("a board past the solver's limit refuses the perfect level, and plays at a lower one", async ({ open }) => {
  const file = { ...presetRules("wolf-and-sheep-10"), white: ["a1", "c1", "e1", "g1", "i1", "b2"] };
  const page = await open(`#/hunt?${new URLSearchParams({ game: JSON.stringify(file) })}`);
  await page.getByRole("radio", { name: /^Perfect/ }).check();
  expect(await page.getByRole("alert").textContent()).toContain("250,000,000");
  expect(await button(page, "Start the game").isDisabled()).toBe(true);
  await begin(page, /^Beginner/);
  await moves(page).first().waitFor();
});

test("a large board is played unsolved, asks before solving, and can be stopped", async ({ open }) => {
  const page = await open("#/hunt");
  await begin(page, /10×10/, /^Beginner/);
  await tapMove(page, "a1-b2");
  await moves(page).nth(2).waitFor();
  await button(page, "Hint").click();
  await page.getByText("190,688,400 positions").waitFor();
  await button(page, "Solve the board").click();
  await button(page.locator(".progress:has(progress)"), "Cancel").click();
  await button(page, "Solve the board").waitFor();
  await tapMove(page, "c1-d2");
  await moves(page).nth(4).waitFor();
});
