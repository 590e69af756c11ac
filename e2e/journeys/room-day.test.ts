import { expect } from "vitest";
import { serverOnHandClock } from "../../src/testing/server.js";
import { accepted } from "../../src/testing/server-process.js";
import { openRoom, resignRound } from "../../src/testing/server-rooms.js";
import {
  button,
  downloaded,
  eventually,
  expectAccessible,
  expectInView,
  SMALL_PHONE,
  seaCell,
  test,
} from "../browser.js";
import { confirm, press, sees } from "../online-player.js";

async function join(page, server, { code }, name) {
  await page.goto(`${server.url}#/rooms/${code}`);
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await sees(page, `You are here as ${name}.`);
}

test("the host restores a pupil, corrects a result, and starts another tournament", async ({ open }) => {
  const server = await serverOnHandClock();
  const room = await openRoom(server, { game: "sea" }, ["a;=1+1;"]);
  const pupil = await open(server.url, SMALL_PHONE);
  await join(pupil, server, room, "Ann");
  await accepted(room.host.post("rounds"));
  await resignRound(room, () => "a;=1+1;");
  const host = await open(`${server.url}#/rooms/${(await accepted(room.host.post("pass"))).pass}`);
  await press(host, "Take the seat");

  await press(host, "Manage Ann");
  await press(host, "Remove from the room");
  await confirm(host, "Remove from the room");
  await sees(pupil, "Ask the host to restore you.");
  await press(host, "Restore Ann");
  await sees(pupil, "Your place: 1.");

  await press(host, "All the games");
  await host
    .getByRole("dialog")
    .getByRole("button", { name: /^Decide the result/ })
    .click();
  await press(host, "Award it to a;=1+1;");
  await sees(pupil, "as corrected by the host. No games are left to play. Your place: 2.");
  await press(host, "Close");

  await press(host, "Another tournament");
  await expectAccessible(host);
  await press(host, "Set it up");
  await sees(pupil, "Waiting for the first round");
  await press(host, "Tournament 1");
  await press(host, "Standings as CSV");
  await host.getByRole("radio", { name: "Semicolons" }).check();
  await expectAccessible(host);
  const { text } = await downloaded(host, () => press(host, "Save the file"));
  expect(text).toContain(`\r\n1;"a;'=1+1;";1;0;1;1\r\n2;Ann;`);
});

test("a host who looks at an earlier room sets a plan's table for today's, and Back finds their place", async ({
  open,
}) => {
  const server = await serverOnHandClock();
  const host = await open(server.url, SMALL_PHONE);
  const rooms = {};
  for (const title of ["Earlier", "Today"]) {
    rooms[title] = await openRoom(server, { game: "sea", title }, []);
    await host.goto(`${server.url}#/rooms/${(await accepted(rooms[title].host.post("pass"))).pass}`);
    await press(host, "Take the seat");
    await host.getByRole("heading", { name: title }).waitFor();
  }
  const pupil = await open(server.url, SMALL_PHONE);
  await join(pupil, server, rooms.Today, "Ann");
  await host.goto(`${server.url}#/rooms/${rooms.Earlier.id}`);
  await sees(host, "sets work in your other room, “Today”");

  await host.goto(`${server.url}#/plans/boats`);
  await press(host, "Share: Table: room for the boats");
  await press(host, "Set for the room “Today”");
  await eventually(() => pupil.url()).toContain("#/tables?ask=room");
  await sees(host, "this work has no table");

  await host.goBack();
  await expectInView(button(host, "Share: Table: room for the boats"));
  const lesson = host.getByRole("link", { name: "All the records" });
  await lesson.click();
  await host.locator(".step").waitFor();
  await host.reload();
  await host.locator(".step").waitFor();
  await host.goBack();
  await expectInView(lesson.and(host.locator(":focus")));
});

test("a pupil who looks at an earlier room is still called to today's game, and works for today's host", async ({
  open,
}) => {
  const server = await serverOnHandClock();
  const [earlier, today] = [await openRoom(server, { game: "sea" }), await openRoom(server, { game: "hunt" }, ["Ben"])];
  const pupil = await open(server.url, SMALL_PHONE);
  for (const room of [earlier, today]) await join(pupil, server, room, "Ann");
  await pupil.goto(`${server.url}#/rooms/${earlier.id}`);
  await sees(pupil, "this room’s host does not see your work");

  await accepted(today.host.post("rounds"));
  await pupil.waitForURL(`**/rooms/${today.id}`);
  await accepted(today.host.post("assignment", { title: "Boats", link: "#/lessons/boats" }));
  await resignRound(today);
  await sees(pupil, "Your work: Boats");
  expect(pupil.url()).toContain(today.id);
  await pupil.getByRole("link", { name: "Standings" }).click();
  await pupil.waitForURL("**/lessons/boats/**");

  const lesson = pupil.url();
  await pupil.goto(`${server.url}#/rooms/${earlier.id}`);
  await sees(pupil, "You are here as Ann.");
  await pupil.goto(lesson);
  for (const cell of ["d5", "a1"]) await seaCell(pupil, /./, cell).click();
  const reported = async ({ host }) => Object.values((await host.view()).progress).flatMap(Object.keys).length;
  await eventually(() => reported(today)).toBe(1);
  expect(await reported(earlier)).toBe(0);
});
