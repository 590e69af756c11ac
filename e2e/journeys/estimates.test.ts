import { expect } from "vitest";
import { button, SMALL_PHONE, seaCell, test } from "../browser.js";

/** Keeps each error that the page states, and whether the map was drawn by then. */
function watchErrors() {
  window.stated = [];
  new MutationObserver(() => {
    const error = /standard error of at most ([\d.]+)/.exec(document.body?.textContent)?.[1];
    if (!error || Number(error) === window.stated.at(-1)?.error) return;
    window.stated.push({ error: Number(error), mapped: !!document.querySelector("[data-cell][aria-label*='%']") });
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

test("a salvo's map appears rough, with its error, and sharpens", async ({ open }) => {
  const page = await open("#/adviser", { ...SMALL_PHONE, init: watchErrors });
  await page.getByRole("combobox", { name: "Rules" }).selectOption("salvo-3");
  await button(page, "Start").click();
  await button(page, "Paste").click();
  await page.getByRole("textbox", { name: "Position" }).fill("a1 e5 j9: 2 miss, 1 hit");
  await button(page, "Use it").click();
  await page.getByText(/Layouts that fit, estimated/).waitFor();

  const stated = await page.evaluate(() => window.stated);
  const errors = stated.map(({ error }) => error);
  expect(errors[0]).toBeGreaterThan(1);
  expect(errors.at(-1)).toBeLessThanOrEqual(0.5);
  expect(errors).toEqual(errors.toSorted((a, b) => b - a));
  expect(stated.every(({ mapped }) => mapped)).toBe(true);
  expect(await seaCell(page, "Their fleet", "c1").getAttribute("aria-label")).toMatch(/2\d%/);
});
