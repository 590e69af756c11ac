import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { kletka, scratchFolder } from "../src/testing/cli.js";
import { button, eventually, serveStatic, test, WEB } from "./browser.js";
import { placeAtRandom, shoot, startGame } from "./sea-player.js";

test("an exported site installs, and works offline after one visit", async ({ open }) => {
  const folder = scratchFolder();
  expect(kletka(["export", folder]).status).toBe(0);
  const site = await serveStatic(folder, "/school/7b/");
  try {
    const page = await open(site.url, { serviceWorkers: "allow" });
    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    const manifest = JSON.parse(readFileSync(join(folder, "manifest.webmanifest"), "utf8"));
    expect(manifest).toMatchObject({ start_url: "./", display: "standalone" });
    expect(manifest.icons.map(({ src }) => existsSync(join(folder, src)))).toEqual([true, true]);

    await site.close();
    await page.context().setOffline(true);
    await page.goto(`${site.url}?from=chat#/sea`);
    await page.reload();
    await startGame(page, { rules: "endgame-5" });
    await placeAtRandom(page);
    await button(page, "Odds").click();
    await page.getByText("36 layouts fit").waitFor();
    await shoot(page, "c3");
  } finally {
    await site.close();
  }
});

test("the code that loads before the first screen is under 150 KB compressed", async ({ open }) => {
  for (const route of ["#/", "#/sea", "#/hunt", "#/daily"]) {
    const page = await open(route);
    const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const code = loaded.filter((name) => !/\.woff2$|\/api\//.test(name));
    const files = new Set(["index.html", ...code.map((name) => name.slice(page.url().indexOf("#")))]);
    const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(WEB, file))).length, 0);
    expect(files.size).toBeGreaterThan(3);
    expect(bytes, route).toBeLessThan(150_000);
  }
});
