import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { kletka, scratchFile, scratchFolder } from "../../src/testing/cli.js";
import { serverOnHandClock } from "../../src/testing/server.js";
import { button, downloaded, eventually, expectAccessible, test, WEB } from "../browser.js";

const POSITION = "#/adviser?rules=endgame-5&position=c3+miss";

async function sharedFrom(page) {
  await button(page, "Share").click();
  return page.locator("dialog .share input").inputValue();
}

test("the single file works from the disk, shares codes, and copies itself", async ({ open }) => {
  const site = await open("#/");
  const { text } = await downloaded(site, () => saveFile(site));
  const page = await open(pathToFileURL(scratchFile(text, "Моя клетка.html")) + POSITION, { offline: true });
  await page.getByText("8 layouts fit").waitFor();
  // The suggestion comes after the map, and the two prints below must be of the same page.
  await page.getByText("The answer to").waitFor();
  await page.locator(".brand img").evaluate((logo) => logo.decode());
  const code = await sharedFrom(page);
  expect(code).toMatch(/^kletka#\/adviser\?/);
  await page.keyboard.press("Escape");
  // The browser's own footer, which has the file's path, must make no difference to a print.
  const printedBytes = async (footerTemplate) =>
    (await page.pdf({ displayHeaderFooter: true, headerTemplate: "<i></i>", footerTemplate })).length;
  expect(await printedBytes()).toBe(await printedBytes("<i></i>"));

  await page.evaluate(() => location.assign("#/"));
  const copy = await downloaded(page, () => saveFile(page));
  expect(copy.text).toContain('<div id="app"></div>');
  const other = await open(`${pathToFileURL(scratchFile(copy.text, copy.name))}#/open`, { offline: true });
  await other.getByRole("textbox").fill("nothing of ours");
  await other.keyboard.press("Enter");
  await other.getByText("There is no link or code").waitFor();
  await expectAccessible(other);
  await other.getByRole("textbox").fill(`Look: ${code}`);
  await other.keyboard.press("Enter");
  await other.locator('[aria-label^="c3, miss"]').waitFor();
});

async function saveFile(page) {
  await button(page, "Menu").click();
  await button(page, "Download Kletka as one file").click();
}

test("with a public address, the single file shares links to it", async ({ open }) => {
  const file = join(scratchFolder(), "kletka.html");
  kletka(["export", "--single", file, "--public-url", "https://example.org/k"]);
  expect(await sharedFrom(await open(pathToFileURL(file) + POSITION))).toMatch(
    /^https:\/\/example\.org\/k\/#\/adviser/,
  );
});

test("an ordinary export that is opened from the disk leads to the single file", async ({ open }) => {
  const page = await open(pathToFileURL(join(WEB, "kletka.html")).href);
  await page.goto(pathToFileURL(join(WEB, "index.html")).href);
  await page.getByRole("link", { name: "kletka.html" }).first().click();
  await page.locator("h1").waitFor();
});

test("the host lets other devices join, and stops the server", async ({ open }) => {
  let hasStopped = false;
  const server = await serverOnHandClock({ pageFolder: WEB, onStop: () => (hasStopped = true) });
  const page = await open(`http://127.0.0.1:${server.port}/`);
  await button(page, "Let other devices join").click();
  await button(page, "Disconnect other devices").waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Menu").press("Enter");
  await button(page, "Stop Kletka").press("Enter");
  await page.getByRole("dialog", { name: "Stop Kletka" }).getByRole("button", { name: "Stop Kletka" }).click();
  await page.getByRole("dialog").getByText("Kletka has stopped").waitFor();
  await eventually(() => hasStopped).toBe(true);
  await page.route("**/api/server", (request) => request.abort());
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.getByRole("heading", { name: "Lessons" }).waitFor();
  await page.goBack();
  await page.getByRole("status").getByText("Kletka has stopped").waitFor();
});
