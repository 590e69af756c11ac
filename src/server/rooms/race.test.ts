import { expect, test } from "vitest";
import { serverOnHandClock } from "../../testing/server.js";
import { accepted, refusal } from "../../testing/server-process.js";
import { memberOf, openRoom } from "../../testing/server-rooms.js";

const PUZZLE = { task: "puzzle", puzzle: { fleet: [2, 1], rows: [2, 0, 1], columns: [2, 1, 0] } };
const [RIGHT, WRONG, BEGUN] = ["##....#..", "#~#~~~#~~", "...~~~..."];

async function raceOf(server, problems) {
  const room = await openRoom(server, { game: "sea" }, ["Ann", "Ben", "Cat", "Dan"]);
  await accepted(room.host.post("race", { problems }));
  const send = (name, ...boards) => accepted(room.players[name].post("race/boards", { number: 1, boards }));
  const table = async (member = room.host) =>
    (await member.view()).race.runners.map(({ name, place, time, share }) => [name, place, time, share].join(" "));
  return { ...room, send, table };
}

test("the server checks each grid, ranks by time, and shows nobody's marks", async () => {
  const server = await serverOnHandClock();
  const { id, host, players, send, table } = await raceOf(server, [PUZZLE]);
  expect((await players.Ann.view()).assignment.link).toBe(`#/race/${id}/1`);
  server.clock.advance(1000);
  await Promise.all([send("Ann", WRONG), send("Cat", RIGHT), send("Dan", BEGUN)]);
  server.clock.advance(500);
  await send("Ben", RIGHT);
  await send("Cat", "");
  const projector = memberOf(server, id, (await accepted(host.post("projector"))).token);
  expect(await table(projector)).toEqual(["Cat 1 1000 1", "Ben 2 1500 1", "Ann   0.95", "Dan   0.24"]);
  expect(await table(players.Ben)).toEqual(["Ben 2 1500 1"]);
  for (const member of [projector, host, players.Dan]) expect(JSON.stringify(await member.view())).not.toMatch(/~~|##/);
  expect((await projector.view()).race.problems).toBeUndefined();
});

test("a race survives a restart, and stopping it places the rest by what they solved", async () => {
  const server = await serverOnHandClock();
  const { host, send, table } = await raceOf(server, [PUZZLE, PUZZLE]);
  server.clock.advance(1000);
  await send("Dan", RIGHT, BEGUN);
  await server.restart();
  server.clock.advance(1000);
  await send("Ben", RIGHT, RIGHT);
  await send("Ann", RIGHT);
  expect(await table()).toEqual(["Ben 1 2000 1", "Dan  1000 0.62", "Ann  2000 0.5", "Cat   0"]);
  await accepted(host.post("race/stop"));
  await send("Ann", RIGHT, RIGHT);
  expect(await table()).toEqual(["Ben 1 2000 1", "Dan 2 1000 0.62", "Ann 3 2000 0.5", "Cat   0"]);
});

test("a second race starts afresh, other work stops it, and bad requests are refused", async () => {
  const { host, players, send, table } = await raceOf(await serverOnHandClock(), [PUZZLE]);
  await send("Ann", RIGHT);
  await accepted(host.post("race", { problems: [PUZZLE] }));
  await send("Ben", RIGHT);
  expect(await table()).toEqual(["Ann   0", "Ben   0", "Cat   0", "Dan   0"]);
  const refused = [
    players.Ann.post("race", { problems: [PUZZLE] }),
    players.Ann.post("race/stop"),
    players.Ann.post("race/boards", { number: 2, boards: ["#"] }),
    host.post("race", { problems: [{ task: "win" }] }),
  ];
  expect(await Promise.all(refused.map(refusal))).toEqual([
    "403 host-only",
    "403 host-only",
    "400 bad-puzzle-marks",
    "400 not-one-of",
  ]);
  const { race } = await accepted(host.post("assignment", { link: "#/lessons/boats" }));
  expect(race).toMatchObject({ number: 2, running: false, isSet: false });
});

test("the tournament takes the projector back from a race, but only a round stops one", async () => {
  const { host, send, table } = await raceOf(await serverOnHandClock(), [PUZZLE]);
  const raceAfter = async (route, body) => (await accepted(host.post(route, body))).race;
  await send("Ann", RIGHT);
  expect(await raceAfter("rounds")).toMatchObject({ running: false, isSet: false });
  expect((await table())[0]).toBe("Ann 1 0 1");
  for (const [route, body] of [["finish"], ["tournaments", { game: "sea" }]]) {
    await raceAfter("race", { problems: [PUZZLE] });
    expect(await raceAfter(route, body)).toMatchObject({ running: true, isSet: true });
    await raceAfter("race/stop");
    expect(await raceAfter(route, body)).toMatchObject({ isSet: false });
  }
});
