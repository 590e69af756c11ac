import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { kletka, scratchFolder } from "../../src/testing/cli.js";
import { button, eventually, serveStatic, test } from "../browser.js";

const isLater = (page) => page.locator("#later").count();

test("a newer version is taken wherever nothing would be lost, in every tab", async ({ open }) => {
  const folder = scratchFolder();
  kletka(["export", folder]);
  const site = await serveStatic(folder);
  onTestFinished(site.close);
  const typing = await open(`${site.url}#/open`, { serviceWorkers: "allow" });
  await eventually(() => typing.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await typing.getByRole("textbox").fill("half typed");
  const [home, idle] = [await typing.context().newPage(), await typing.context().newPage()];
  for (const page of [home, idle]) await page.goto(site.url);
  await home.locator("h1").click();

  const edit = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  edit("index.html", "<body>", '<body id="later">');
  edit("sw.js", /(?<=index\.html",\s*"?revision"?:\s*")/, "later");
  await idle.goto(`${site.url}#/a-screen-of-the-later-version`);
  await idle.locator("#later").waitFor();

  await button(home, "Reload").click();
  await home.locator("#later").waitFor();
  expect([await isLater(typing), await typing.getByRole("textbox").inputValue()]).toEqual([0, "half typed"]);
  await typing.evaluate(() => location.assign("#/lessons"));
  await typing.locator("#later").waitFor();
});
