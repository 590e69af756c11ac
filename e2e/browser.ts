import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { getMimeType } from "hono/utils/mime";
import { test as base, expect } from "vitest";
import { afterEveryFile } from "../src/testing/clean-up.js";
import { findChrome, launchChrome } from "./chrome.js";

export const WEB = fileURLToPath(new URL("../dist/web", import.meta.url));

const chrome = findChrome();
const required = process.env.CI === "true";
const MISSING = "No Chrome or Chromium was found on PATH or in CHROME_BIN";
if (!chrome && !required) {
  const rule = "!".repeat(100);
  process.stderr.write(`\n${rule}\n${MISSING}: THE BROWSER TESTS ARE SKIPPED.\n${rule}\n\n`);
}

/** The policy that the manual gives for static hosts. */
const POLICY = /`(default-src .*?)`/.exec(
  readFileSync(new URL("../docs/players/downloads.md", import.meta.url), "utf8"),
)[1];

let browser = null;
let site = null;
afterEveryFile(async () => {
  await (await browser)?.close();
  await (await site)?.close();
  [browser, site] = [null, null];
});

/** Serves a folder on loopback under `path`, as any static host would, with a strict content security policy. */
export async function serveStatic(folder = WEB, path = "/some/where/") {
  if (!existsSync(join(folder, "index.html"))) throw new Error(`${folder} is not built. Run npm run build.`);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = join(folder, pathname.slice(path.length) || "index.html");
    const body = pathname.startsWith(path) ? await readFile(file).catch(() => null) : null;
    response.writeHead(body ? 200 : 404, {
      "content-type": (body && getMimeType(extname(file))) || "text/plain",
      "content-security-policy": POLICY,
    });
    response.end(body ?? "Not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}${path}`, close };
}

/** How long any one wait may take. Only a failing test waits it out, so it can suit the slowest machine. */
const PATIENCE_MS = 30_000;

/** `expect.poll`, which on its own gives up after a second. */
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/**
 * Vitest's `test`, with `open(route, options)`, which gives a page in a browser profile of its own. `route` is
 * like `#/sea`, or a whole address on a server that the test runs. `options` are Playwright's for a context, and
 * `init`, a function to run in the page before its scripts. A page error, a breach of the content security policy
 * or a request to another host fails the test.
 */
export const test = base.extend({
  open: async ({ skip }, use) => {
    if (!chrome && required) throw new Error(`${MISSING}, and CI=true requires one.`);
    if (!chrome) skip(MISSING);
    const contexts = [];
    const problems = [];
    await use(async (route = "#/", { init, ...options } = {}) => {
      browser ??= launchChrome(chrome);
      if (!URL.canParse(route)) site ??= serveStatic();
      const url = new URL(route, (await site)?.url);
      const defaults = { locale: "en-GB", reducedMotion: "reduce", serviceWorkers: "block" };
      const context = await (await browser).newContext({ ...defaults, ...options });
      contexts.push(context);
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("weberror", (error) => problems.push(error.error().stack ?? String(error.error())));
      context.on("console", (line) => /Content Security Policy/.test(line.text()) && problems.push(line.text()));
      context.on("request", (request) => {
        const { protocol, host } = new URL(request.url());
        if (protocol.startsWith("http") && host !== url.host) problems.push(`A request to ${request.url()}`);
      });
      if (init) await context.addInitScript(init);
      const page = await context.newPage();
      await page.goto(url.href);
      await page.locator("h1").waitFor();
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(problems).toEqual([]);
  },
});

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Fails if axe finds any violation, or if the page is wider than its window. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  const found = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
    const { scrollWidth, clientWidth } = document.documentElement;
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
      ...(scrollWidth > clientWidth ? [`The page is ${scrollWidth} px wide in a window of ${clientWidth}`] : []),
    ];
  });
  expect(found).toEqual([]);
}

/** The smallest screen that the page is laid out for. */
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** Two taps on one spot, whatever has come under the finger in between. */
export async function doubleTap(locator, gapMs = 0) {
  await locator.tap({ trial: true });
  const page = locator.page();
  const { x, y, width, height } = await locator.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(gapMs);
  await page.touchscreen.tap(x + width / 2 + 3, y + height / 2 + 2);
}

/** Dates the page's later events a second on, so that the next press cannot pass for half of a double one. */
export function letASecondPass(page) {
  return page.evaluate(() => {
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(Event.prototype, "timeStamp", {
      get() {
        return get.call(this) + 1000;
      },
    });
  });
}

/** Fails unless all of it comes to lie on the screen, with no scrolling by the test. */
export async function expectInView(locator) {
  const fits = (element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && bottom <= innerHeight;
  };
  await eventually(() => locator.evaluate(fits)).toBe(true);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** What a screen reader has been told lately. */
export const heard = (page) => page.getByRole("log").first().textContent();

/** A cell of the Sea Battle board called `board`, by its name as shown, such as `c3`. */
export function seaCell(page, board, name) {
  // Finding by role works out the role of every cell, which is slow.
  const grid =
    typeof board === "string"
      ? page.locator(`[role=grid][aria-label*="${board}" i]`)
      : page.getByRole("grid", { name: board });
  return grid.locator(`[aria-label="${name}"], [aria-label^="${name},"]`);
}

/** The name and text of the file that `action` makes the page save. */
export async function downloaded(page, action) {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}
