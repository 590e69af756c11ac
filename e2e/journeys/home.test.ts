import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { serverOnHandClock } from "../../src/testing/server.js";
import { createGame } from "../../src/testing/server-process.js";
import { button, expectAccessible, SMALL_PHONE, test, WEB } from "../browser.js";
import { keeping } from "../stored.js";

const LONG_NAME = "Очень длинное имя друга";
const TODAY = new Date().toISOString().slice(0, 10);

const three = (entry) => Object.fromEntries([1, 2, 3].map(entry));

/** Seven things that wait, with names that would wrap. */
const CROWD = {
  ...three((n) => [`room-seat:r${n}`, { token: "t", role: "host", title: LONG_NAME.repeat(3), since: Date.now() }]),
  ...three((n) => [
    `chat:c${n}`,
    {
      ...{ id: `m${n}`, guest: "g", game: "hunt", rules: "french-military", maker: 0, seat: 0, acts: [] },
      ...{ names: ["", LONG_NAME], updated: n },
    },
  ]),
  [`daily-play:${TODAY}:fleet`]: { shots: [0] },
};

async function expectRoomy(page, waiting) {
  await button(page, `Все (${waiting})`).waitFor();
  expect(await page.locator(":is(a, button, summary, select, input):visible").count()).toBeLessThanOrEqual(18);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(960);
  await expectAccessible(page);
}

test("a host's crowded Home is a screen and a half on a phone, with at most 18 controls", async ({ open }) => {
  const server = await serverOnHandClock({ pageFolder: WEB, onStop() {} });
  const { id, host } = await createGame(server, { game: "sea", rules: "classic" });
  const kept = keeping({ ...CROWD, [`seat:${id}`]: { token: host.token, since: Date.now() } });
  const page = await open(`http://127.0.0.1:${server.port}/`, { ...SMALL_PHONE, locale: "ru", ...kept });
  await page.locator(".home-start button").first().press("Enter");
  await page.locator(".home").waitFor({ state: "detached" });
  await page.goBack();
  await button(page, "Пустить другие устройства").press("Enter");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await expectRoomy(page, 9);
  await button(page, "Все (9)").press("Enter");
  expect(await page.getByRole("dialog").getByRole("link").count()).toBe(9);
});

test("so is the single file's", async ({ open }) => {
  const init = keeping(CROWD).init.replace("if (location.host)", 'if (location.protocol === "file:")');
  const page = await open(pathToFileURL(join(WEB, "kletka.html")).href, { ...SMALL_PHONE, locale: "ru", init });
  await page.getByRole("link", { name: "Открыть ссылку или код" }).waitFor();
  await expectRoomy(page, 7);
});

test("a cut link of any kind gets a plain sentence and a way on", async ({ open }) => {
  const page = await open("#/");
  const json = encodeURIComponent('{"width":7,"hei');
  const cut = [
    ...["adviser", "sea", "embed", "sets/new"].map((screen) => `${screen}?rules=${json}`),
    ...["hunt", "explorer", "draw"].map((screen) => `${screen}?game=${json}`),
    ...["adviser?position=c3+mi", "explorer?line=1.+A-", "solitaire?p=321-30", "solve?set=vVLN", "chat?m=abc"],
  ];
  for (const address of cut) {
    await page.evaluate(() => (location.hash = "#/tools"));
    await page.getByRole("heading", { name: "Tools" }).waitFor();
    await page.evaluate((to) => (location.hash = to), `#/${address}`);
    const said = await page.getByRole("alert").textContent();
    expect(said, address).toMatch(/^Th[\w ]+ link [\w ]*(cut short|damaged)/);
    expect(await page.locator("main :is(a, button)").count(), address).toBeGreaterThan(0);
  }
});
