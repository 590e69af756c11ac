import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { button, eventually, expectAccessible, letASecondPass, SMALL_PHONE, seaCell, test, WEB } from "../browser.js";
import { tapMove } from "../hunt-player.js";
import { placeAtRandom } from "../sea-player.js";

const sees = (page, text) => page.getByText(text).first().waitFor();
const linkOn = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();

async function paste(page, text) {
  await page.getByRole("heading", { name: "Open a link or code" }).waitFor();
  await page.getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

/** Along the rows, until the board gives way to what comes next. */
async function sinkAll(page) {
  await sees(page, "Sink the whole fleet");
  const cells = [1, 2, 3, 4, 5].flatMap((row) => [..."abcde"].map((column) => column + row));
  for (const name of cells) {
    if (await page.getByText("Sink the whole fleet").first().isHidden()) break;
    await seaCell(page, "Their fleet", name).dispatchEvent("click");
  }
}

/** The system's list of apps, which stays open until the test calls `sharing.done` or `sharing.fail`. */
const init = () => {
  navigator.share = ({ text }) => new Promise((done, fail) => (window.sharing = { text, done, fail }));
};

test("with no server, Sea Battle takes three messages, and no stray link loses anything", async ({ open }) => {
  const ann = await open("#/online?rules=endgame-5", { ...SMALL_PHONE, init });
  await sees(ann, "no peeking");
  await sees(ann, "A board of 5×5");
  await ann.getByLabel("Your name").fill("Ann");
  await expectAccessible(ann);
  await button(ann, "Create a game").tap();
  await placeAtRandom(ann);
  const first = await linkOn(ann);
  await ann.goto(first);
  await sees(ann, "This is your own link");
  await button(ann, "Send…").press("Enter");
  expect(await ann.evaluate(() => sharing.text)).toBe(first);
  await ann.evaluate(() => sharing.fail(new DOMException("", "NotAllowedError")));
  await sees(ann, "would not send it");
  await letASecondPass(ann);
  await button(ann, "Send…").press("Enter");

  const ben = await open(first.slice(0, -9), SMALL_PHONE);
  await sees(ben, "cut short");
  await ben.goto(`${first}.`);
  await sees(ben, "Ann invites you to play");
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Join the game").tap();
  await sinkAll(ben);
  await ben.goto(first);
  await sees(ben, "Now hide your own");
  await placeAtRandom(ben);
  const second = await linkOn(ben);

  await ann.goto(second);
  await sees(ann, "Sink the whole fleet");
  await ann.evaluate(() => sharing.done());
  await ann.getByRole("link", { name: "Kletka" }).tap();
  await ann
    .locator(".game-row", { hasText: /Your turn.*Ben/ })
    .getByRole("link")
    .tap();
  await sinkAll(ann);
  await ben.goto(await linkOn(ann));
  const verdicts = [ann, ben].map((page) =>
    page
      .getByRole("status")
      .getByText(/^You (won|lost)/)
      .textContent(),
  );
  expect((await Promise.all(verdicts)).sort()).toEqual(["You lost.", "You won!"]);
  await expectAccessible(ben);
  await ann.goto(second);
  await sees(ann, "That link is an earlier one");
  await button(ann, "Review").tap();
  await eventually(() => ann.url()).toContain("#/review/");
  await button(ben, "Rematch").tap();
  await button(ben, "Ready").waitFor();
  await sees(ben, "Ben — Ann");
});

test("a hunt goes a move at a time, and goes on by codes in a single file that has kept nothing", async ({ open }) => {
  const white = await open("#/online?game=french-military", SMALL_PHONE);
  await sees(white, "a link after every move");
  await button(white, "Create a game").tap();
  await tapMove(white, "A-2");
  const black = await open(await linkOn(white), SMALL_PHONE);
  await button(black, "Join the game").tap();
  await tapMove(black, "5-8");
  await expectAccessible(black);
  const elsewhere = await open(`${pathToFileURL(join(WEB, "kletka.html"))}#/open`, { ...SMALL_PHONE, offline: true });
  await paste(elsewhere, await linkOn(black));
  await button(elsewhere, "Open the game").tap();
  await button(elsewhere, "Resign").tap();
  await elsewhere.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();
  await black.getByRole("link", { name: "Open a link or code" }).tap();
  await paste(black, await elsewhere.getByRole("textbox", { name: "Code" }).inputValue());
  await sees(black, "You won!");
});

test("with no server, rooms point to the download, and a server's link is not tried for ever", async ({ open }) => {
  const page = await open("#/rooms");
  await sees(page, "archive for Windows");
  await page.evaluate(() => location.assign("#/watch/abcdefghijkl/abcdefghijklmnopqrstuv"));
  await sees(page, "is on another computer");
});
