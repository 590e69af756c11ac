import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { fromRecord } from "../../src/sea/record.js";
import { freshServer, serverOnHandClock } from "../../src/testing/server.js";
import { accepted } from "../../src/testing/server-process.js";
import { memberOf, openRoom } from "../../src/testing/server-rooms.js";
import { button, downloaded, eventually, expectAccessible, SMALL_PHONE, seaCell, test } from "../browser.js";
import { confirm, credentialsOf, cutOff, linkOn, loseNextReply, press, sees, step } from "../online-player.js";
import { myTurn, placeAtRandom, target } from "../sea-player.js";
import { store } from "../stored.js";

const NAMES = ["Ann", "Ben", "Cat", "Dan", "=Eve"];
const ONE_BOAT = { width: 3, height: 3, fleet: [1] };

const memberAt = async (server, page) => memberOf(server, ...(await credentialsOf(page, "room-seat")));

async function pupilAt(open, link, name) {
  const page = await open(link, SMALL_PHONE);
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await sees(page, `You are here as ${name}.`);
  return page;
}

test("five pupils play a tournament to its end, through a crash and a reload", { timeout: 300_000 }, async ({
  open,
}) => {
  const server = await freshServer();
  const host = await open(`${server.url}#/rooms`);
  await store(host, { "online-sea-rules": ONE_BOAT });
  await host.reload();
  await host.getByRole("radio", { name: /^Swiss/ }).check();
  await host.getByRole("spinbutton", { name: "Rounds" }).fill("3");
  await host.getByLabel("The room’s name").fill("<b>Circle</b>");
  await expectAccessible(host);
  await press(host, "Open the room");
  const link = await linkOn(host);
  const pupils = {};
  for (const name of NAMES) pupils[name] = await pupilAt(open, link, name);
  await press(host, "A link for spectators");
  const projector = await open(await host.getByRole("dialog").getByRole("textbox").inputValue());
  await press(host, "Close");
  await sees(projector, "=Eve");

  const room = await memberAt(server, host);
  const points = Object.fromEntries(NAMES.map((name) => [name, 0]));
  /** The earlier name in the list wins. */
  const play = async ({ id, players }, interrupt) => {
    const pages = players.map((name) => pupils[name]);
    await Promise.all(pages.map(placeAtRandom));
    await myTurn(pages[0]);
    await interrupt?.(pages);
    const seats = await Promise.all(pages.map((page) => memberAt(server, page)));
    const boats = await Promise.all(seats.map(async (seat) => (await seat.at(id).view()).fleet[0][0]));
    const winner = NAMES.indexOf(players[0]) < NAMES.indexOf(players[1]) ? 0 : 1;
    points[players[winner]]++;
    if (winner === 1) await target(pages[0], boats[1] === "a1" ? "b1" : "a1").click();
    await myTurn(pages[winner]);
    await target(pages[winner], boats[1 - winner]).click();
    await Promise.all([sees(pages[winner], "You won!"), sees(pages[1 - winner], "You lost.")]);
  };
  const crash = async ([first]) => {
    await server.stop("SIGKILL");
    await sees(projector, "The connection is lost");
    await server.restart();
    await Promise.all([first.reload(), host.reload()]);
  };
  const lookOn = async () => {
    await projector
      .getByRole("link", { name: /^Enlarge/ })
      .first()
      .click();
    await sees(projector, "to move");
    expect(await projector.locator(".gallery .ship").count()).toBe(0);
    await projector.getByRole("link", { name: "All boards" }).click();
    await Promise.all([host, projector].map(expectAccessible));
  };

  for (let round = 1; round <= 3; round++) {
    await press(host, `Start round ${round}`);
    await Promise.all([sees(host, `Round ${round} of 3`), sees(projector, `Round ${round} of 3`)]);
    const { games, byes } = await room.view();
    points[byes[0]]++;
    await sees(pupils[byes[0]], "You have no opponent in this round");
    await play(games[0], { 1: lookOn, 2: crash }[round]);
    await play(games[1]);
  }

  const { standings } = await room.view();
  expect(Object.fromEntries(standings.map((row) => [row.name, row.points]))).toEqual(points);
  await Promise.all(
    standings.map(({ name, place }) => sees(pupils[name], `No games are left to play. Your place: ${place}.`)),
  );
  await eventually(() => projector.getByRole("listitem").allTextContents()).toEqual(
    standings.map((row) => `${row.place}${row.name}${row.points}`),
  );
  await press(host, "Standings as CSV");
  const { text } = await downloaded(host, () => press(host, "Save the file"));
  expect([text.includes("\r\n1,Ann,3,"), text.includes(`,'=Eve,${points["=Eve"]},`)]).toEqual([true, true]);
  await press(host, "All the games");
  const [archive] = await Promise.all([host.waitForEvent("download"), press(host, "Save all as a ZIP file")]);
  const records = Object.values(unzipSync(await readFile(await archive.path())));
  expect(records.map((bytes) => fromRecord(JSON.parse(strFromU8(bytes))).game.phase)).toEqual(
    new Array(6).fill("over"),
  );
  await button(host, "Review").first().click();
  await host.waitForURL("**/review/**");
});

/** A room made by a script, whose host's seat then moves to a page. */
async function hostedInPage(open, server, setup, names) {
  const room = await openRoom(server, setup, names);
  const host = await open(`${server.url}#/rooms/${(await accepted(room.host.post("pass"))).pass}`);
  await press(host, "Take the seat");
  await sees(host, "Let the class in");
  return { room, host };
}

test("a pair plays both colours on the clock, and the host mends what goes wrong", async ({ open }) => {
  const server = await serverOnHandClock();
  const setup = { game: "hunt", format: "swiss", rounds: 2, clock: { seconds: 120 } };
  const { room, host } = await hostedInPage(open, server, setup, ["Ben"]);

  const phone = await open(`${server.url}join`, SMALL_PHONE);
  await phone.getByLabel("The code").fill("AAA");
  await press(phone, "Next");
  await sees(phone, "This code opens no room.");
  await phone.getByLabel("The code").fill(room.code.toLowerCase());
  await phone.keyboard.press("Enter");
  await phone.getByLabel("Your name").fill("ben");
  await press(phone, "Join");
  await sees(phone, "There is already a “ben” here.");
  await phone.getByLabel("Your name").fill("Rude");
  await loseNextReply(phone, "join");
  await phone.keyboard.press("Enter");
  await sees(phone, "The server does not answer");
  await phone.reload();
  await press(host, "Manage Rude");
  await host.getByRole("dialog").getByLabel("Name").fill("Ann");
  await press(host, "Rename");
  await sees(phone, "You are here as Ann.");
  await expectAccessible(phone);
  await phone.goto(`${server.url}#/rooms/${room.code}.`);
  await sees(phone, "2 players");

  // A pupil who has wandered off is fetched too.
  await phone.getByRole("link", { name: "Kletka" }).click();
  await host.getByLabel("The door is open").click();
  await press(host, "Start round 1");
  await sees(phone, "You play Black.");
  expect(await phone.getByRole("timer").count()).toBe(2);
  server.clock.advance(120_000);
  await sees(phone, "You won the other game.");
  await step(phone, "A-2");

  await press(host, "Manage Ann");
  await press(host, "Hand the seat to another device");
  const spare = await open(await linkOn(host), SMALL_PHONE);
  await sees(spare, "the seat of Ann");
  await press(spare, "Take the seat");
  await Promise.all([sees(spare, "1. A-2"), sees(phone, "You have no seat in this room.")]);
  await host.reload();

  await press(host, "Decide the result of Ann — Ben");
  await confirm(host, "Restart it");
  await spare.locator(".hunt-status.mine").waitFor();
  await press(host, "Decide the result of Ann — Ben");
  await confirm(host, "Award it to Ann");
  await sees(spare, "The win was awarded to you.");
  await press(host, "Manage Ben");
  await press(host, "Remove from the room");
  await confirm(host, "Remove from the room");
  await sees(host, "A round needs two.");
  await press(host, "End the tournament");
  await confirm(host, "End the tournament");
  await sees(spare, "Your place: 1.");
});

test("the host sets a lesson, and sees a pupil's progress as it comes, even what was done with no network", async ({
  open,
}) => {
  const server = await serverOnHandClock();
  const { room, host } = await hostedInPage(open, server, { game: "sea" }, ["Ben"]);
  const pupil = await pupilAt(open, `${server.url}#/rooms/${room.code}`, "Ann");
  await host.getByRole("radio", { name: "Classwork" }).check();
  await host.getByRole("combobox", { name: "Lesson" }).selectOption("boats");
  await press(host, "Set this lesson");
  await pupil.waitForURL("**/lessons/boats/**");

  const mend = await cutOff(pupil, "progress");
  const report = pupil.waitForRequest("**/progress");
  for (const cell of ["d5", "a1"]) await seaCell(pupil, /./, cell).click();
  await report;
  await pupil.reload();
  await mend();
  const cells = (name) => host.getByRole("row", { name: new RegExp(`^${name}`) }).locator(".tried, .solved");
  await cells("Ann").waitFor();
  expect(await cells("Ben").count()).toBe(0);

  await accepted(room.players.Ben.post("progress", { items: { "set/3/<i>Traps</i>": "solved" } }));
  const set = host.getByRole("region", { name: "<i>Traps</i>" });
  await eventually(() => set.getByRole("row").last().getByRole("cell").allTextContents()).toEqual([
    "not begun",
    "not begun",
    "✓solved",
    "1",
  ]);
  await expectAccessible(host);
});
