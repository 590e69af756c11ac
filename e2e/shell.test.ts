import { expect } from "vitest";
import { button, expectAccessible, PHONE, seaCell, test } from "./browser.js";
import { emptyBoard, startGame } from "./sea-player.js";

test("the language follows the browser, and settings survive a reload", async ({ open }) => {
  const page = await open("#/", { ...PHONE, locale: "ru-RU" });
  expect(await page.locator("html").getAttribute("lang")).toBe("ru");
  await expectAccessible(page);
  await button(page, "Меню").click();
  await page.getByRole("radio", { name: "English" }).check();
  await page.getByRole("radio", { name: "Dark" }).check();
  await expectAccessible(page);
  await page.reload();
  await page.getByRole("button", { name: "Menu" }).waitFor();
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
});

test("column letters can be a word of one's own", async ({ open }) => {
  const page = await open("#/sea");
  await button(page, "Menu").click();
  await page.getByRole("combobox", { name: "Column letters" }).selectOption("custom");
  await page.getByRole("textbox").fill("МАМА");
  await page.getByRole("alert").getByText("each of them once").waitFor();
  await page.getByRole("textbox").fill("РЕСПУБЛИКА");
  await page.keyboard.press("Escape");
  await startGame(page);
  await emptyBoard(page);
  await seaCell(page, "Your fleet", "р1").click();
  await seaCell(page, "Your fleet", "у2").click();
  await page.locator(".placer-help").getByText("у2 б2 л2 touches the ship at р1 е1 с1 п1").waitFor();
});

test("an unknown address says so", async ({ open }) => {
  const page = await open("#/nowhere/%E0");
  expect(await page.locator("h1").textContent()).toBe("There is no such page");
});

test("a hunt game's buttons fit a phone in Russian, whose words are the longest", async ({ open }) => {
  const page = await open("#/hunt", { ...PHONE, locale: "ru", colorScheme: "dark" });
  await button(page, "Начать партию").tap();
  await page.locator(".board-actions").waitFor();
  await expectAccessible(page);
});
