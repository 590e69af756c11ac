import { expect } from "vitest";
import { button, expectAccessible, PHONE, test } from "../browser.js";
import { point } from "../hunt-player.js";

const moves = (page) => page.getByRole("region", { name: "Moves" });
const pieces = (page) => page.getByRole("toolbar").getAttribute("aria-label");

test("on a phone a chain of jumps can be made, taken back and stopped", async ({ open }) => {
  const from = "a2,a4,a5,b1,b5,c2,c5,d5,e1,e2,e4,e5/c3 b";
  const page = await open(`#/hunt?${new URLSearchParams({ game: "catch-the-hare", from })}`, PHONE);
  await page.getByText("Alfonso X").waitFor();
  await page.getByRole("radio", { name: /^Two players/ }).check();
  await button(page, "Start the game").tap();
  await point(page, "c1").tap();
  await point(page, "a1").tap();
  expect(await pieces(page)).toContain("Hare: a1. Taken: 2");
  await expectAccessible(page);
  await button(page, "Jump back").tap();
  await button(page, "Undo").tap();
  await point(page, "c1").tap();
  await point(page, "b2").tap();
  await page
    .getByText(/in a straight line\.$/)
    .first()
    .waitFor();
  await button(page, "Stop here").tap();
  await page.getByText("Hunters to move").waitFor();
  await page.reload();
  await moves(page).getByText("c3:c1").waitFor();
  expect(await page.locator(".tray .captured").count()).toBe(1);
  await button(page, "Hint").tap();
  await page.getByText("This is unproved").first().waitFor();
});

test("a win over the master at Fox and Geese does not lead to a level that cannot play there", async ({ open }) => {
  const from = "d3,a5,g5,e7/d4 b";
  const page = await open(`#/hunt?${new URLSearchParams({ game: "fox-and-geese", from })}`, PHONE);
  await page.getByRole("radio", { name: /^Fox Stay/ }).check();
  await page.getByRole("radio", { name: /^Master/ }).check();
  await button(page, "Start the game").tap();
  await point(page, "d2").tap();
  await button(page, "Play again").waitFor();
  expect(await page.getByRole("button", { name: /Perfect/ }).count()).toBe(0);
});

test("the crows drop from their hand, and the perfect vulture answers", async ({ open }) => {
  const page = await open("#/hunt?game=kaooa", PHONE);
  await page.getByRole("radio", { name: /^Perfect/ }).check();
  await button(page, "Start the game").tap();
  await point(page, "A").tap();
  await page.locator('[data-point][aria-label*="vulture"]').waitFor();
  expect(await pieces(page)).toContain("In hand: 6.");
  expect(await page.locator(".tray .in-hand").count()).toBe(6);
});
