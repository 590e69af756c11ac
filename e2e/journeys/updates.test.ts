import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { kletka, scratchFolder } from "../../src/testing/cli.js";
import { button, eventually, serveStatic, test } from "../browser.js";

const isLater = (page) => page.locator("#later").count();

const isKept = (page) =>
  eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

/** `edit` changes one of its files, and returns how to change it back. */
async function exportedSite() {
  const folder = scratchFolder();
  kletka(["export", folder]);
  const { url, close } = await serveStatic(folder);
  onTestFinished(close);
  const edit = (name, from, to) => {
    const text = readFileSync(join(folder, name), "utf8");
    writeFileSync(join(folder, name), text.replace(from, to));
    return () => writeFileSync(join(folder, name), text);
  };
  return { url, edit };
}

const REVISION = /(?<=index\.html",\s*"?revision"?:\s*")/;

test("a newer version is taken wherever nothing would be lost, in every tab", async ({ open }) => {
  const site = await exportedSite();
  const typing = await open(`${site.url}#/open`, { serviceWorkers: "allow" });
  await isKept(typing);
  await typing.getByRole("textbox").fill("half typed");
  const [home, idle] = [await typing.context().newPage(), await typing.context().newPage()];
  for (const page of [home, idle]) await page.goto(site.url);
  await home.locator("h1").click();

  site.edit("index.html", "<body>", '<body id="later">');
  site.edit("sw.js", REVISION, "later");
  await idle.goto(`${site.url}#/a-screen-of-the-later-version`);
  await idle.locator("#later").waitFor();

  await button(home, "Reload").click();
  await home.locator("#later").waitFor();
  expect([await isLater(typing), await typing.getByRole("textbox").inputValue()]).toEqual([0, "half typed"]);
  await typing.evaluate(() => location.assign("#/lessons"));
  await typing.locator("#later").waitFor();
});

test("a page that never takes an update, as in 1.0.0, gives way at a reload", async ({ open }) => {
  const site = await exportedSite();
  const undo = [site.edit("take-over.js", /.*/s, ""), site.edit("sw.js", REVISION, "earlier")];
  const init = () => window.ServiceWorker && Object.assign(ServiceWorker.prototype, { postMessage() {} });
  const page = await open(site.url, { serviceWorkers: "allow", init });
  await isKept(page);
  for (const each of undo) each();
  site.edit("index.html", "<body>", '<body id="later">');
  await page.reload();
  await page.locator("#later").waitFor();
});
