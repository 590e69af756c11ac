// Online, the page says only what is so: whatever the network does, and whatever the friend does meanwhile.
import { expect } from "vitest";
import { serverOnHandClock } from "../../src/testing/server.js";
import { GRIDS } from "../../src/testing/server-games.js";
import { accepted, createGame, listen } from "../../src/testing/server-process.js";
import { button, eventually, expectAccessible, expectInView, SMALL_PHONE, test } from "../browser.js";
import { confirm, cutOff, linkOn, press, seatOf, sees } from "../online-player.js";
import { cellsWith, myTurn, placeAtRandom, target } from "../sea-player.js";

const server = await serverOnHandClock();

/** A page in seat 0, and a script called Friend in seat 1. */
async function joined(open, setup) {
  const { id, invite, host: friend } = await createGame(server, { name: "Friend", seat: 1, ...setup });
  const page = await open(`${server.url}#/online/${id}/${invite}`, SMALL_PHONE);
  await press(page, "Join the game");
  await page.waitForURL(`**/online/${id}`);
  return { page, friend };
}

test("what is done with no network is marked, locked, and sent once after a reload", async ({ open }) => {
  const { page, friend } = await joined(open, { game: "sea" });
  await accepted(friend.place(GRIDS[0]));
  let mend = await cutOff(page, "moves");
  await placeAtRandom(page);
  await sees(page, "Sending your fleet…");
  const shown = (await cellsWith(page, "Your fleet", "ship")).sort();
  await page.reload();
  await sees(page, "Sending your fleet…");
  expect(await button(page, "Ready").count()).toBe(0);
  await mend();
  await myTurn(page);
  expect((await (await seatOf(server, page)).view()).fleet.flat().sort()).toEqual(shown);

  mend = await cutOff(page, "moves");
  for (const cell of ["a1", "b1"]) await target(page, cell).click();
  await page.reload();
  await sees(page, "Sending…");
  expect(await cellsWith(page, "Their fleet", "selected")).toEqual(["a1"]);
  await press(page, "Resign");
  await confirm(page, "Resign");
  await sees(page, "Telling them that you resign…");
  await page.reload();
  await mend();
  await sees(page, "You resigned.");
  expect((await friend.view()).incoming).toMatchObject([{ cells: ["a1"], hit: 1 }]);
});

test("a kept game leads back to the friend, whose rematch can be withdrawn, declined and found again", async ({
  open,
}) => {
  const { page, friend } = await joined(open, { game: "sea" });
  const [game, ear] = [page.url(), listen(friend)];
  await accepted(friend.place(GRIDS[0]));
  await placeAtRandom(page);
  await myTurn(page);
  await target(page, "a2").click();
  await ear.until(({ yourTurn, seq }) => yourTurn && seq === 3);
  await accepted(friend.post("resign"));
  await press(page, "Review");
  await page.waitForURL("**/review/**");
  const kept = page.url().replace("/review/", "/sea/");
  await page.getByRole("link", { name: "To the game" }).click();
  await press(page, "Rematch");
  await ear.until(({ players }) => players[0].wantsRematch);
  await press(page, "Withdraw the offer");
  await ear.until(({ players }) => !players[0].wantsRematch);

  await accepted(friend.post("rematch"));
  await expectInView(page.locator(".prompts").getByText("Friend offers a rematch."));
  await press(page, "Decline");
  await ear.until(({ declinedBy }) => declinedBy === 0);

  await page.goto(kept);
  await page.getByRole("link", { name: "To the online game" }).waitFor();
  expect(await button(page, "Rematch").count()).toBe(0);

  await page.goto(`${server.url}#/online`);
  await press(page, "Remove from the list");
  await sees(page, "Games that you create or join");
  await accepted(friend.post("rematch"));
  await page.goto(server.url);
  await page.locator(".your-turn", { hasText: "Friend offers a rematch." }).getByRole("link").click();
  await press(page, "Accept the rematch");
  await sees(page, "Place your fleet");
  expect(page.url()).not.toBe(game);
});

test("the pace is told before and during play, and cancelling cannot become a resignation", async ({ open }) => {
  const page = await open(`${server.url}#/online`, SMALL_PHONE);
  await sees(page, "Time for each move: 10 minutes.");
  await page.getByRole("radio", { name: "Hunt games" }).check();
  await page.getByRole("radio", { name: "Over days" }).check();
  await press(page, "Create a game");
  const link = await linkOn(page);
  await press(page, "Cancel the game");

  const guest = await open(`${link}).`);
  await sees(guest, "Time for each move: 3 days. After that, the opponent may claim the win.");
  await guest.getByLabel("Your name").fill("Guest");
  await guest.keyboard.press("Enter");
  await sees(page, "Guest is here");
  await confirm(page, "Yes, cancel it");
  await page.locator(".toast").waitFor();
  expect((await (await seatOf(server, page)).view()).result).toBeNull();
  for (const each of [page, guest]) await sees(each, "Time for each move: 3 days.");
});

test("a claimed game is never called resigned", async ({ open }) => {
  const { page, friend } = await joined(open, { game: "sea" });
  await accepted(friend.place(GRIDS[0]));
  await placeAtRandom(page);
  await myTurn(page);
  await target(page, "a1").click();
  await eventually(async () => (await friend.view()).seq).toBe(3);
  const boardTop = async () => (await target(page, "a1").boundingBox()).y;
  const before = await boardTop();
  server.clock.advance(600_000);
  await expectInView(page.getByText("You have not moved for a long time."));
  expect(await boardTop()).toBe(before);
  await accepted(friend.post("claim"));
  await sees(page, "You did not move in time.");
  await press(page, "Review");
  await page.waitForURL("**/review/**");
  await page.goto(page.url().replace("/review/", "/sea/"));
  await sees(page, "did not move in time");
});

test("a player whose sockets are blocked is shown as here", async ({ open }) => {
  const { page, friend } = await joined(open, { game: "hunt" });
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page.reload();
  await sees(page, "Slow connection");
  expect((await friend.view()).players[0].connected).toBe(true);
});

test.for([
  { rules: "silent", shots: ["a7"], answer: { hit: 1, sunk: 0 }, told: /a7.*hit/i, untold: /sunk/i },
  { rules: "hasbro-named", shots: ["a1"], answer: { hit: 1 }, told: /a1.*hit.*5/i },
  {
    rules: "salvo-each",
    shots: ["a1", ...[..."abcdefghi"].map((column) => `${column}10`)],
    answer: { hit: 1, miss: 9 },
    told: /hit, miss/i,
  },
])(
  "under $rules a spectator sees the answers, and no fleet",
  async ({ rules, shots, answer, told, untold }, { open }) => {
    const { page, friend } = await joined(open, { game: "sea", rules });
    const isClassicFleet = (await friend.view()).rules.fleet.length === 10;
    const five = ["#####.....", "", "####......", "", "###.......", "", "###.......", "", "##........", ""];
    await accepted(friend.place(isClassicFleet ? GRIDS[0] : five.map((row) => row.padEnd(10, "."))));
    await placeAtRandom(page);
    await myTurn(page);
    await press(page, "A link for spectators");
    const spectator = await open(await linkOn(page), SMALL_PHONE);
    await press(page, "Close");
    for (const cell of shots) await target(page, cell).click();
    if (shots.length > 1) await press(page, "Fire 10/10");
    await sees(spectator, told);
    expect((await friend.view()).incoming).toMatchObject([answer]);
    if (untold)
      for (const each of [page.locator(".board-column"), spectator.locator("main")])
        expect(await each.innerHTML()).not.toMatch(untold);
    expect(await spectator.locator(".gallery .ship").count()).toBe(0);
    await expectAccessible(spectator);
    await accepted(friend.post("resign"));
    await spectator.locator(".gallery .ship").first().waitFor();
  },
);
