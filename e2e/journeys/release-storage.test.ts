// What the second release kept and shared, and what it showed for each: `fixtures/v2`.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";
import { scratchFolder } from "../../src/testing/cli.js";
import { fixture, fixtureUrl } from "../../src/testing/fixtures.js";
import { killServers, launchServer } from "../../src/testing/server-process.js";
import { boardsOn } from "../boards-shown.js";
import { button, eventually, test } from "../browser.js";

afterAll(killServers);

const { made, teacher, pupil } = fixture("v2/browser-storage");

/** A browser on the day of the fixtures, at the server on which they took their seats. */
async function browserWith(open, storage = {}) {
  const data = scratchFolder();
  copyFileSync(fixtureUrl("v2/page-server.db"), join(data, "server.db"));
  const { url } = await launchServer(data, { args: ["--expire-after", "never"] });
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  const page = await open(url, { storageState, timezoneId: "UTC" });
  await page.clock.setSystemTime(made);
  const visit = async (address) => {
    await page.goto("about:blank");
    await page.goto(url + address);
  };
  return { page, visit };
}

const wordsOn = (page) =>
  page
    .locator("main")
    .evaluate((main) =>
      [main.textContent, ...[...main.querySelectorAll("input, textarea")].map(({ value }) => value)].join(),
    );

const puzzleOn = (page) =>
  page
    .locator("main [role=grid][aria-label*=puzzle i] [aria-label]")
    .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));

/** The teacher's last shot, in the online game with a pencil mark, had not reached the server. It is sent on opening. */
const beforeUnsentShot = (board) => board.replace(/^(b2 pencilled in as a ship), j10 \w+$/, "$1");

async function expectScreens({ page, visit }, screens) {
  for (const { about, address, texts, boards, puzzle = [] } of screens) {
    await visit(address);
    await page.locator("h1").waitFor();
    const missing = async () => {
      const [words, shown, cells] = [await wordsOn(page), await boardsOn(page), await puzzleOn(page)];
      return [
        ...texts.filter((text) => !words.includes(text)),
        // An empty board holds nothing that could be lost. A finished online game had one, for its review.
        ...boards.filter((board) => board !== "" && !shown.map(beforeUnsentShot).includes(board)),
        // How a solution draws the step that it is explaining is no part of the link.
        ...puzzle.filter((cell) => !cell.endsWith("suggested") && !cells.includes(cell)),
      ].map((lost) => `${about}: ${lost}`);
    };
    await eventually(missing).toEqual([]);
  }
}

const rowOf = (page, name) => page.getByRole("row", { name: new RegExp(`^${name}`) });

test("a teacher's browser opens whole, and takes the result codes that were given out", async ({ open }) => {
  const browser = await browserWith(open, teacher.storage);
  const { page, visit } = browser;
  await expectScreens(browser, teacher.screens);

  for (const { name, address, attainments } of teacher.results) {
    await visit(address);
    const marks = { "not tried": "·", tried: "−", "solved after a mistake": "±", solved: "+" };
    // The first two problems changed places after the set was given out.
    const [first, second, ...rest] = attainments.map((attainment) => marks[attainment]);
    await eventually(() => rowOf(page, name).allTextContents()).toEqual([
      expect.stringContaining([second, first, ...rest].join("")),
    ]);
  }

  await visit(teacher.room);
  await page.getByRole("radio", { name: "Classwork" }).check();
  for (const { work, rows } of teacher.classwork) {
    for (const [name, ...marks] of rows) {
      const cells = rowOf(page.getByRole("region", { name: work }), name).locator("td:not(.points)");
      const shown = () => cells.evaluateAll((all) => all.map(({ className }) => className));
      await eventually(async () => (await shown()).slice(0, marks.length)).toEqual(marks);
    }
  }
});

test("a pupil's browser opens whole", async ({ open }) => {
  await expectScreens(await browserWith(open, pupil.storage), pupil.screens);
});

test("a full backup restores whole", async ({ open }) => {
  const browser = await browserWith(open);
  const { page, visit } = browser;
  await visit("#/games");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Restore a backup").click()]);
  await chooser.setFiles(fileURLToPath(fixtureUrl("v2/full-backup.json")));
  const games = Object.keys(fixture("v2/full-backup").items).filter((key) => key.startsWith("game:"));
  await page.locator(".toast", { hasText: `with ${games.length} games` }).waitFor();
  await expectScreens(
    browser,
    teacher.screens.filter((_, index) => index % 4 === 0),
  );
});

test("the links show what they showed", async ({ open }) => {
  await expectScreens(await browserWith(open), fixture("v2/links"));
});
