import { expect } from "vitest";
import { expectAccessible, PHONE, test } from "./browser.js";

test("the language follows the browser, and settings survive a reload", async ({ open }) => {
  const page = await open("#/", { ...PHONE, locale: "ru-RU" });
  expect(await page.locator("html").getAttribute("lang")).toBe("ru");
  await expectAccessible(page);
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await expectAccessible(page);
  await page.reload();
  await page.getByRole("button", { name: "Settings" }).waitFor();
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
});

test("an unknown address says so", async ({ open }) => {
  const page = await open("#/nowhere/%E0");
  expect(await page.locator("h1").textContent()).toBe("There is no such page");
});
