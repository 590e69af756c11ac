import { expect } from "vitest";
import { button, downloaded, eventually, PHONE, test } from "../browser.js";
import { showMore, startGame } from "../sea-player.js";
import { store, storedIn } from "../stored.js";

async function restore(page, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Restore a backup").click()]);
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test("one file carries everything to another browser, and deleting a game keeps the focus", async ({ open }) => {
  const init = () => {
    if (navigator.storage) navigator.storage.persist = async () => (window.askedToPersist = true);
  };
  const page = await open("#/sea", { ...PHONE, init });
  await startGame(page, { rules: "endgame-5" });
  await showMore(page);
  await button(page, "Ready").waitFor();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(undefined);
  await button(page, "Favourite").click();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await store(page, { "seat:abc": { token: "secret", since: 1 }, "game:broken": "{ cut sh" });
  await page.evaluate(() => (location.hash = "#/games"));
  const { text } = await downloaded(page, () => button(page, "Back up everything").click());

  const other = await open("#/games");
  await restore(other, text.slice(0, -40));
  await other.getByRole("alert").getByText("backup.json").waitFor();
  expect(await storedIn(other)).toEqual({});
  await restore(other, text);
  await other.locator(".toast", { hasText: "with 2 games" }).waitFor();
  expect(await storedIn(other)).toEqual(await storedIn(page));

  await store(other, { "sea-level": '"admiral"' });
  await restore(other, text);
  await button(other, "Keep this browser’s").click();
  await other.locator(".toast", { hasText: "already here" }).waitFor();
  expect(await storedIn(other)).toEqual({ ...(await storedIn(page)), "sea-level": '"admiral"' });

  for (const place of [".game-row :focus", "main:focus"]) {
    await other
      .getByRole("button", { name: /^Delete(?! several)/ })
      .first()
      .click();
    await other.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await eventually(() => other.locator(place).count()).toBe(1);
  }
});
