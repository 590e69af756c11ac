import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { scratchFolder } from "../src/testing/cli.js";
import { fixture, fixtureUrl } from "../src/testing/fixtures.js";
import { killServers, launchServer } from "../src/testing/server-process.js";
import { boardsOn } from "./boards-shown.js";
import { button, eventually, test } from "./browser.js";
import { storedIn } from "./stored.js";

afterAll(killServers);

/** The server on which the released page took its seats and made its invite. */
function releasedServer() {
  const data = scratchFolder();
  copyFileSync(fixtureUrl("v1/page-server.db"), join(data, "server.db"));
  return launchServer(data, { args: ["--expire-after", "never"] });
}

async function expectScreen(page, base, { about, address, boards, text }) {
  await page.goto(`${base}#/games`);
  await eventually(() => boardsOn(page)).toEqual([]);
  await page.goto(base + address);
  if (text) await page.locator("main").getByText(text).first().waitFor();
  await eventually(async () => ({ about, boards: await boardsOn(page) })).toEqual({
    about,
    boards: expect.arrayContaining(boards),
  });
}

test("what the released page kept in the browser opens whole", async ({ open }) => {
  const { storage, screens } = fixture("v1/browser-storage");
  const { url } = await releasedServer();
  const origin = {
    origin: new URL(url).origin,
    localStorage: Object.entries(storage).map(([name, value]) => ({ name, value })),
  };
  const page = await open(url, { storageState: { cookies: [], origins: [origin] } });
  for (const screen of screens) await expectScreen(page, url, screen);

  await page.goto(`${url}#/lessons/battleship/pond`);
  await page.locator(".step[data-solved=true]").waitFor();
  const now = await storedIn(page);
  for (const key of Object.keys(storage).filter((name) => name.startsWith("kletka:game:"))) {
    expect(now[key.slice("kletka:".length)], key).toBe(storage[key]);
  }

  const notes = screens.find(({ address }) => address.startsWith("#/adviser/"));
  await expectScreen(page, url, notes);
  await button(page, "Undo").click();
  await eventually(() => boardsOn(page)).toEqual([notes.boards[0].replace(", j10 miss", "")]);
});

test("the released links show what they showed", async ({ open }) => {
  const { url } = await releasedServer();
  const page = await open(url);
  for (const link of fixture("v1/links")) await expectScreen(page, url, link);

  // The last link sets up a game, whose board appears once it starts.
  await button(page, "Start the game").click();
  await eventually(async () => Object.values(await storedIn(page)).join()).toContain('"start": "1,3,5/8 b"');
});

test("a released worksheet's address deals the same problems", async ({ open }) => {
  // A task may be reworded, but not its numbers and cells.
  const factsOf = (task) => task.match(/[a-z]?\d+/g);
  for (const { address, tasks, boards } of fixture("v1/worksheets")) {
    const page = await open(address);
    await eventually(() => boardsOn(page, ".problems li")).toEqual(boards);
    expect((await page.locator(".problems li > p").allTextContents()).map(factsOf)).toEqual(tasks.map(factsOf));
  }
});
