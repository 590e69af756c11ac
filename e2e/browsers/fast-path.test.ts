// The odds must run in WebAssembly, in a worker: under the manual's policy for static hosts, and in the single file.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../src/testing/cli.js";
import { eventually, serveStatic, WEB } from "../browser.js";
import { chromium, firefox, webkit } from "./drivers.js";

/** Makes a worker tell its page whenever it has started some WebAssembly. */
const IN_WORKER = `WebAssembly.Instance=class extends WebAssembly.Instance{constructor(...a){super(...a);postMessage({ranWasm:1})}};`;
const IN_PAGE = `window.Worker=class extends Worker{constructor(...a){super(...a);this.addEventListener("message",({data})=>window.ranWasm||=data.ranWasm)}};`;

function watchedCopy() {
  const folder = scratchFolder();
  cpSync(WEB, folder, { recursive: true });
  const edit = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), "utf8")));
  for (const name of ["polyfills.js", "head-start.js"]) edit(name, (text) => IN_PAGE + text);
  const workers = readdirSync(join(folder, "assets")).filter((name) => name.startsWith("worker"));
  for (const name of workers) edit(`assets/${name}`, (text) => IN_WORKER + text);
  const blobs = `window.Blob=class extends Blob{constructor(parts,...a){super([${JSON.stringify(IN_WORKER)},...parts],...a)}};`;
  edit("kletka.html", (text) => text.replace("<body>", `<body><script>${IN_PAGE}${blobs}</script>`));
  return folder;
}

test.for(Object.entries({ chromium, firefox, webkit }))("%s counts in WebAssembly", async ([, launch]) => {
  const folder = watchedCopy();
  const site = await serveStatic(folder);
  onTestFinished(site.close);
  const driver = await launch();
  const shown = () => driver.evaluate("document.body.innerText");
  for (const page of [site.url, pathToFileURL(join(folder, "kletka.html")).href]) {
    await driver.go(`${page}#/adviser?rules=classic&position=c3+miss`);
    await eventually(shown).toMatch(/\d,\d{3} layouts fit/);
    expect(await driver.evaluate("window.ranWasm"), page).toBe(1);
    const saved = await driver.evaluate("location.href");
    expect(saved).not.toContain("position=");
    await driver.go("about:blank");
    await driver.go(saved);
    await eventually(() => driver.evaluate(`document.querySelectorAll('[aria-label^="c3, miss"]').length`)).toBe(1);
  }
});
