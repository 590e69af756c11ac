import { describe, expect, test } from "vitest";
import { fromRecord } from "../../sea/record.js";
import { serverOnHandClock } from "../../testing/server.js";
import { GRIDS } from "../../testing/server-games.js";
import { accepted, listen, refusal } from "../../testing/server-process.js";
import { memberOf, openRoom, playOut, resignRound } from "../../testing/server-rooms.js";
import { SERVER_LIMITS } from "../support/limits.js";

const server = await serverOnHandClock({ trustProxy: true });

const [SEA, HUNT] = [
  { game: "sea", format: "round-robin" },
  { game: "hunt", format: "round-robin" },
];
const FIVE = ["Ann", "Ben", "Cat", "Dan", "Eve"];
const pointsOf = ({ standings }) => standings.map(({ name, points }) => `${name} ${points}`).join(", ");
const find = (code, headers) => server.call("POST", "/api/rooms/find", { body: { code }, headers });

/** The first round's first game, with its players by seat. */
async function firstGame(setup, names = ["Ann", "Ben"], on = server) {
  const room = await openRoom(on, setup, names);
  const { games } = await accepted(room.host.post("rounds"));
  const [{ id, players }] = games;
  return { ...room, room, games, game: id, names: players, seats: players.map((name) => room.players[name].at(id)) };
}

describe("a tournament", () => {
  test("of five goes from waiting to over, with a point for each win and bye", async () => {
    const room = await openRoom(server, SEA, FIVE);
    const ear = listen(room.players.Ann);
    expect(await ear.until()).toMatchObject({ phase: "waiting", round: 0, lastRound: 5, games: [], yourGame: null });
    const { games, byes } = await accepted(room.host.post("rounds"));
    expect((await room.host.post("rounds")).body.error).toMatchObject({
      code: "round-unfinished",
      params: { count: 2 },
    });
    for (const name of FIVE) {
      const own = games.find(({ players }) => players.includes(name));
      expect([(await room.players[name].view()).yourGame, byes.includes(name)]).toEqual([own?.id ?? null, !own]);
    }
    expect((await resignRound(room)).games.map(({ winner }) => winner)).toEqual(
      games.map(({ players }) => players.toSorted()[0]),
    );
    expect(await playOut(room)).toHaveLength(4);
    expect(pointsOf(await ear.until(({ phase }) => phase === "over"))).toBe("Ann 5, Ben 4, Cat 3, Dan 2, Eve 1");
    expect([await refusal(room.host.post("rounds")), await refusal(room.join({ name: "Fay" }))]).toEqual([
      "409 room-over",
      "409 room-over",
    ]);
  });

  test("of a hunt game plays both colours, one game after the other", async () => {
    const { room, games, seats } = await firstGame({ game: "hunt", format: "swiss", rounds: 1 });
    expect(games[1].players).toEqual(games[0].players.toReversed());
    expect((await room.players.Ann.view()).yourGame).toBe(games[0].id);
    await accepted(seats[1].post("resign"));
    expect(await room.players.Ann.view()).toMatchObject({ yourGame: games[1].id, phase: "playing" });
    expect(await refusal(seats[0].post("rematch"))).toBe("409 room-game");
    const view = await resignRound(room, ([, black]) => black);
    expect([view.phase, pointsOf(view), view.standings.map(({ place }) => place)]).toEqual([
      "over",
      "Ann 1, Ben 1",
      [1, 1],
    ]);
  });

  test("takes a latecomer in, and gives a leaver's game to the opponent", async () => {
    const { room, host, names } = await firstGame(SEA, FIVE.slice(0, 4));
    expect((await (await room.enter("Eve")).view()).yourGame).toBeNull();
    const left = await accepted(room.players[names[0]].post("leave"));
    expect(left.games[0]).toMatchObject({ winner: names[1], over: true });
    await resignRound(room);
    const later = (await playOut(room)).flatMap(({ games }) => games.map(({ players }) => players));
    expect(later.flat()).not.toContain(names[0]);
    expect(later.filter((players) => players.includes("Eve"))).toHaveLength(3);
    expect((await host.view()).standings.find(({ name }) => name === names[0])).toMatchObject({
      status: "left",
      played: 1,
    });
  });

  test("exports its standings with names as text, and its games for review", async () => {
    const { host, seats } = await firstGame(SEA, ["=1+1", 'Аня, "А"']);
    for (const [seat, grid] of GRIDS.entries()) await accepted(seats[seat].place(grid));
    expect((await accepted(host.get("/games"))).games).toMatchObject([{ round: 1, over: false, record: null }]);
    await accepted(seats[1].post("resign"));
    expect(String((await host.get("/standings.csv")).bytes)).toBe(
      '\ufeffplace,name,points,tieBreak,wins,played\r\n1,\'=1+1,1,0,1,1\r\n2,"Аня, ""А""",0,0,0,1\r\n',
    );
    const [{ record }] = (await accepted(host.get("/games"))).games;
    expect(fromRecord(record)).toMatchObject({ game: { winner: 0 }, details: { players: [{ name: "=1+1" }, {}] } });
  });
});

describe("the host", () => {
  test("settles a game for either player or nobody, restarts one, and ends the tournament", async () => {
    const { host, room, games, seats, names } = await firstGame(SEA, [...FIVE, "Fay"]);
    const act = (index, route, body) => host.post(`games/${games[index].id}/${route}`, body);
    for (const winner of [names[1], 1]) await accepted(act(0, "settle", { winner }));
    expect((await seats[0].view()).result).toEqual({ winner: 1, reason: "settled" });
    expect(await refusal(act(0, "settle", { winner: 0 }))).toBe("409 game-over");
    expect((await accepted(act(1, "settle", { winner: null }))).games[1]).toMatchObject({ winner: null, over: true });

    const [restarted, repeated] = [await accepted(act(2, "restart")), await accepted(act(2, "restart"))];
    expect(repeated.games).toEqual(restarted.games);
    const player = room.players[games[2].players[0]];
    expect((await player.view()).yourGame).toBe(restarted.games[2].id);
    expect((await player.at(games[2].id).view()).result).toEqual({ winner: null, reason: "settled" });
    await accepted(player.at(restarted.games[2].id).place(GRIDS[0]));
    expect(await accepted(host.post("finish"))).toMatchObject({
      phase: "over",
      games: [{}, {}, { over: true, winner: null }],
    });
  });

  test("renames and removes players, and closes the door", async () => {
    const { host, room, seats, names } = await firstGame(HUNT);
    const number = ["Ann", "Ben"].indexOf(names[0]);
    const [ear, removedEar] = [listen(seats[1]), listen(room.players[names[0]])];
    await Promise.all([ear.until(), removedEar.until()]);
    expect(await refusal(room.join({ name: " a n n\u200b" }))).toBe("409 name-taken");
    expect(await refusal(room.join({ name: "\u200b" }))).toBe("400 no-name");
    await accepted(host.post(`players/${number}/rename`, { name: "Zoe" }));
    await ear.until(({ players }) => players[0].name === "Zoe");

    await room.enter("Prank");
    for (const player of [2, 2, number]) await accepted(host.post(`players/${player}/remove`));
    expect(pointsOf(await host.view())).toBe(`${names[1]} 2, Zoe 0`);
    expect([await removedEar.closed, await refusal(seats[0].get())]).toEqual([4403, "403 not-your-game"]);

    const other = await openRoom(server, SEA);
    await accepted(other.host.post("door", { open: false }));
    expect(await refusal(other.join({ name: "Ann" }))).toBe("409 door-closed");
    await accepted(other.host.post("door", { open: true }));
    await other.enter("Ann");
    expect(await refusal(other.host.post("rounds"))).toBe("409 too-few-players");
  });

  test("hands a seat over by a pass that works once, through a closed door, and for a while", async () => {
    const { id, host, room, game, seats, names } = await firstGame(SEA);
    await accepted(seats[0].place(GRIDS[0]));
    await accepted(host.post("door", { open: false }));
    const oldPhone = listen(seats[0]);
    const { fleet } = await oldPhone.until();
    const { pass } = await accepted(host.post(`players/${["Ann", "Ben"].indexOf(names[0])}/pass`));
    expect(await accepted(find(pass))).toMatchObject({ id, returning: { name: names[0] } });
    const asked = { code: pass, secret: "the new phone's own secret" };
    const { token } = await accepted(room.join(asked));
    expect(await accepted(room.join(asked))).toEqual({ token });
    expect(await refusal(room.join({ code: pass }))).toBe("403 wrong-code");
    expect((await memberOf(server, id, token).at(game).view()).fleet).toEqual(fleet);
    expect([await oldPhone.closed, await refusal(seats[0].get())]).toEqual([4403, "403 not-your-game"]);

    const stale = await accepted(host.post("pass"));
    server.clock.advance(15 * 60_000);
    expect(await refusal(room.join({ code: stale.pass }))).toBe("403 wrong-code");
    const moved = await room.enter("host", { code: (await accepted(host.post("pass"))).pass });
    expect([(await moved.view()).you, await refusal(host.get())]).toEqual([{ role: "host" }, "403 not-your-room"]);
  });

  test("sets work, and alone sees the pupils' progress as it comes", async () => {
    const { host, players } = await openRoom(server, SEA, ["Ann", "Ben"]);
    const ear = listen(host);
    const work = { title: "Boats", link: "#/lessons/boats" };
    await accepted(host.post("assignment", work));
    expect(await refusal(host.post("assignment", { link: "https://example.org/" }))).toBe("400 bad-assignment");
    await accepted(players.Ben.post("progress", { items: { a: "solved", b: "tried" } }));
    await accepted(players.Ben.post("progress", { items: { a: "tried", c: "tried" } }));
    const { progress } = await ear.until((view) => view.progress[1].c);
    expect(progress).toEqual({ 0: {}, 1: { a: "solved", b: "tried", c: "tried" } });
    const seen = await players.Ann.view();
    expect([seen.assignment, seen.progress]).toEqual([work, undefined]);
    const items = Object.fromEntries(Array.from({ length: SERVER_LIMITS.progressItems }, (_, item) => [item, "tried"]));
    expect(await refusal(players.Ben.post("progress", { items }))).toBe("400 too-large");
  });

  test("is the only one who can, and nobody acts in another's game", async () => {
    const { id, code, host, room, games, game } = await firstGame(HUNT, FIVE.slice(0, 4));
    const outsider = room.players[games[2].players[0]];
    const projector = memberOf(server, id, (await accepted(host.post("spectators"))).token);
    const posts = {
      ...Object.fromEntries(
        ["rounds", "finish", "pass", "spectators", "players/0/pass", "players/0/remove", `games/${game}/restart`].map(
          (route) => [route],
        ),
      ),
      door: { open: false },
      assignment: { link: null },
      "players/0/rename": { name: "Zoe" },
      [`games/${game}/settle`]: { winner: 0 },
    };
    const before = await host.view();
    for (const member of [outsider, projector]) {
      const replies = [member.get("/games"), ...Object.entries(posts).map(([route, body]) => member.post(route, body))];
      expect(new Set(await Promise.all(replies.map(refusal)))).toEqual(new Set(["403 host-only"]));
    }
    const stranger = (await openRoom(server, HUNT, ["Ann"])).players.Ann;
    for (const member of [outsider, projector, host, stranger]) {
      const replies = [member.at(game).move("A-2"), member.at(game).post("resign")];
      expect(new Set(await Promise.all(replies.map(refusal)))).toEqual(new Set(["403 not-your-game"]));
    }
    for (const token of [stranger.token, code])
      expect(await refusal(memberOf(server, id, token).get())).toBe("403 not-your-room");
    expect(await refusal(projector.post("leave"))).toBe("403 players-only");
    expect(await host.view()).toEqual(before);
  });
});

describe("clocks", () => {
  const clock = { seconds: 60, increment: 2 };

  test("count each side's time, add the increment, and end the game unasked", async () => {
    const { host, games, room, seats, names } = await firstGame({ ...HUNT, clock });
    const ear = listen(host);
    await ear.until();
    server.clock.advance(10_000);
    expect((await accepted(seats[0].move("A-2"))).clock).toEqual({
      ...clock,
      left: [52_000, 60_000],
      running: [false, true],
    });
    server.clock.advance(59_500);
    const second = room.players.Ann.at(games[1].id);
    expect([(await seats[0].view()).clock.left, (await second.view()).clock.left]).toEqual([
      [52_000, 500],
      [60_000, 60_000],
    ]);
    server.clock.advance(500);
    await ear.until((view) => view.games[0].winner === names[0]);
    expect(await seats[1].view()).toMatchObject({ result: { reason: "timeout" }, record: { endedBy: "timeout" } });
    expect(await refusal(seats[1].move("5-9"))).toBe("409 game-over");
    await host.view();
    expect((await second.view()).clock).toMatchObject({ left: [60_000, 60_000], running: [true, false] });
  });

  test("both run while fleets are placed, and if both run out nobody wins", async () => {
    const [slow, absent] = [await firstGame({ ...SEA, clock }), await firstGame({ ...SEA, clock })];
    server.clock.advance(20_000);
    expect((await accepted(slow.seats[1].place(GRIDS[1]))).clock).toMatchObject({
      left: [40_000, 40_000],
      running: [true, false],
    });
    server.clock.advance(40_000);
    expect((await slow.seats[0].view()).result).toEqual({ winner: 1, reason: "timeout" });
    expect((await absent.seats[0].view()).result).toEqual({ winner: null, reason: "timeout" });
  });

  test("lose nothing while the server is stopped or asleep", async () => {
    const own = await serverOnHandClock();
    const { seats } = await firstGame({ ...HUNT, clock }, undefined, own);
    own.clock.advance(10_000);
    await accepted(seats[0].move("A-2"));
    await own.restart(3_600_000);
    expect((await seats[1].view()).clock.left).toEqual([52_000, 60_000]);
    own.clock.skip(3_600_000);
    expect((await seats[1].view()).clock.left).toEqual([52_000, 60_000]);
    own.clock.advance(5000);
    await accepted(seats[1].move("5-9"));
    await own.restart();
    expect((await seats[1].view()).clock.left).toEqual([52_000, 57_000]);
  });
});

describe("limits", () => {
  const client = (number) => ({ "x-forwarded-for": `127.3.0.${number}` });

  test("a code is read from any keyboard, and guessing it is slowed, for that address alone", async () => {
    const { id, code, join } = await openRoom(server, SEA, [], client(1));
    const typed = code.replace(/./g, (sign) => `${"асенкмртх"["ACEHKMPTX".indexOf(sign)] ?? sign} `);
    expect((await accepted(find(typed, client(1)))).id).toBe(id);
    for (let guess = 0; guess < SERVER_LIMITS.wrongCodesByAddress.burst; guess++) {
      expect(await refusal(guess % 2 ? join({ code: "0", name: "Ann" }) : find("0", client(1)))).toBe("403 wrong-code");
    }
    expect([await refusal(find(code, client(1))), await refusal(join({ name: "Ann" }))]).toEqual(
      new Array(2).fill("429 too-many-guesses"),
    );
    await accepted(find(code, client(2)));
    server.clock.advance(30_000);
    await accepted(join({ name: "Ann" }));
  });

  test("a class of 40 behind one address meets none, and a room has its limit of players", async () => {
    const room = await openRoom(server, { game: "sea", format: "swiss", rounds: 7 }, [], client(3));
    const pupils = Array.from({ length: 40 }, async (_, number) => {
      for (const _slip of [1, 2]) await room.join({ code: "0", name: "" });
      return listen(await room.enter(`Pupil ${number}`));
    });
    const ears = await Promise.all(pupils);
    expect(await playOut(room)).toHaveLength(7);
    await Promise.all(ears.map((ear) => ear.until(({ phase }) => phase === "over")));
    for (const { socket } of ears) socket.close();

    const hall = await openRoom(server, SEA, [], client(4));
    const joins = Array.from({ length: SERVER_LIMITS.playersInRoom + 1 }, (_, name) =>
      refusal(hall.join({ name: `${name}` })),
    );
    expect((await Promise.all(joins)).filter((reply) => reply === "429 room-full")).toHaveLength(1);
  });

  test("a room expires with its games, once nothing has happened in any of them", async () => {
    const own = await serverOnHandClock({ expireAfterMs: 60_000 });
    const [idle, busy] = [await firstGame(HUNT, undefined, own), await firstGame(HUNT, undefined, own)];
    const ear = listen(idle.host);
    await ear.until();
    own.clock.advance(60_000);
    await accepted(busy.seats[0].move("A-2"));
    own.clock.advance(60_000);
    expect(await ear.closed).toBe(4404);
    expect([await refusal(idle.host.get()), await refusal(idle.seats[0].get())]).toEqual([
      "404 no-such-room",
      "404 no-such-game",
    ]);
    await accepted(busy.host.at(busy.games[1].id).get());
  });
});

test("the server met no trouble of its own", () => expect(server.troubles).toEqual([]));
