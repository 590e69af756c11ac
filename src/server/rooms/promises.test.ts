import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../testing/cli.js";
import { fixture, fixtureUrl } from "../../testing/fixtures.js";
import { serverOnHandClock } from "../../testing/server.js";
import { accepted, listen, seatAt } from "../../testing/server-process.js";
import { memberOf, openRoom, playOut, resignRound } from "../../testing/server-rooms.js";
import { SqliteStore } from "../store/sqlite-store.js";

function serverOnCopyOf(name) {
  const dataFolder = scratchFolder();
  copyFileSync(fixtureUrl(name), join(dataFolder, "server.db"));
  return serverOnHandClock({ dataFolder });
}

test("a crash between a removal and its forfeit is mended by the next look", async () => {
  const server = await serverOnHandClock();
  const { id, host } = await openRoom(server, { game: "hunt" }, ["Ann", "Ben"]);
  await accepted(host.post("rounds"));
  await server.stop();
  const store = new SqliteStore(server.data);
  const removal = { at: server.clock.now(), action: { type: "status", player: 0, status: "removed" } };
  await store.appendToRoom(id, store.loadRoom(id).log.length, removal, []);
  store.close();
  const again = await serverOnHandClock({ dataFolder: server.data });
  expect((await memberOf(again, id, host.token).view()).games.map(({ winner }) => winner)).toEqual(["Ben", "Ben"]);
});

test("the released database takes rooms, and keeps its games", async () => {
  const server = await serverOnCopyOf("v1/server.db");
  expect(await playOut(await openRoom(server, { game: "sea" }, ["Ann", "Ben", "Cat"]))).toHaveLength(3);
  for (const { id, seats } of fixture("v1/server-seats")) {
    for (const { token, view } of seats) expect(await seatAt(server, id, token).view()).toMatchObject(view);
  }
});

test("a database of the second version opens whole, and its tournament goes on", async () => {
  const server = await serverOnCopyOf("v2/server.db");
  const { id, host, players, view } = fixture("v2/server-room");
  const members = Object.entries(players).map(([name, token]) => [name, memberOf(server, id, token)]);
  const room = { host: memberOf(server, id, host), players: Object.fromEntries(members) };
  const { standings, ...rest } = view;
  expect(await room.host.view()).toMatchObject(rest);
  // The release gave a point for a rest, so only the results must be the same.
  const results = (rows) => Object.fromEntries(rows.map(({ name, wins, played }) => [name, { wins, played }]));
  expect(results((await room.host.view()).standings)).toEqual(results(standings));
  await resignRound(room);
  expect((await playOut(room)).at(-1).round).toBe(view.lastRound);
});

const BOARD = { width: 4, height: 4, fleet: [2, 1] };
const OWN = ["##..", "....", "#...", "...."];
const HIDDEN = {
  one: ["#...", "#...", "....", "...#"],
  alike: ["##..", "....", "....", "#..."],
  unlike: ["....", "##..", "....", "...#"],
};

/** All that everyone but the hider is sent while a1 and d1 are shot at, with ids and codes left out. */
async function transcript(rules, hidden) {
  const server = await serverOnHandClock();
  const { id, code, host, players } = await openRoom(server, { game: "sea", rules, clock: { seconds: 60 } }, [
    "Ann",
    "Ben",
    "Cat",
  ]);
  const { games, byes } = await accepted(host.post("rounds"));
  const [{ id: game, players: names }] = games;
  const [shooter, hider] = names.map((name) => players[name]);
  const projector = memberOf(server, id, (await accepted(host.post("spectators"))).token);
  const ears = [listen(host.at(game)), listen(projector.at(game))];
  await Promise.all(ears.map((ear) => ear.until()));
  const heard = [];
  const pry = async () => {
    for (const member of [host, projector, players[byes[0]], shooter]) {
      const replies = [member.at(game).get(), ...["?boards", "/games", "/standings.csv"].map(member.get)];
      for (const { status, bytes } of await Promise.all(replies)) heard.push(`${status} ${bytes}`);
    }
  };
  await accepted(hider.at(game).place(hidden));
  await pry();
  await accepted(shooter.at(game).place(OWN));
  for (const move of rules.salvo ? ["a1 d1"] : ["a1", "d1"]) await shooter.at(game).move(move);
  await pry();
  const { revision } = await host.at(game).view();
  await Promise.all(ears.map((ear) => ear.until((view) => view.revision === revision)));
  const screen = listen(projector, { boards: true });
  while (!screen.messages().some(({ type }) => type === "board")) await once(screen.socket, "message");
  const all = [...heard, ...[...ears, screen].flatMap(({ frames }) => frames)];
  await server.stop();
  return all.map((text) => [id, game, code].reduce((rest, name) => rest.replaceAll(name, ""), text));
}

test.each([BOARD, { ...BOARD, salvo: 2 }])("under %o, onlookers learn the answers and no more", async (rules) => {
  const [one, alike, unlike] = await Promise.all(Object.values(HIDDEN).map((grid) => transcript(rules, grid)));
  expect(one.at(-1)).toContain('"salvos":[[{"cells":["a1"');
  expect(one).toEqual(alike);
  expect(one).not.toEqual(unlike);
});
