import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fromRecord } from "../../sea/record.js";
import { serverOnHandClock } from "../../testing/server.js";
import { GRIDS } from "../../testing/server-games.js";
import { accepted, listen, refusal } from "../../testing/server-process.js";
import { memberOf, openRoom, playOut, resignRound } from "../../testing/server-rooms.js";
import { connectTo } from "../store/database.js";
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
  test("of five goes from waiting to over, with a point for each win and none for a rest", async () => {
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
    expect(pointsOf(await ear.until(({ phase }) => phase === "over"))).toBe("Ann 4, Ben 3, Cat 2, Dan 1, Eve 0");
    expect(await refusal(room.host.post("rounds"))).toBe("409 room-over");
  });

  test("of a hunt game plays both colours, one game after the other", async () => {
    const { room, games, seats } = await firstGame({ game: "hunt", format: "swiss", rounds: 1 });
    expect(games[1].players).toEqual(games[0].players.toReversed());
    expect((await room.players.Ann.view()).yourGame).toBe(games[0].id);
    const held = room.players[games[1].players[0]].at(games[1].id);
    expect([(await held.view()).yourTurn, await refusal(held.move("A-2"))]).toEqual([false, "409 game-held"]);
    await accepted(seats[1].post("resign"));
    await accepted(held.move("A-2"));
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

describe("a room", () => {
  test("goes on with a round robin when a leaver comes back, or a third pupil arrives", async () => {
    const { room, host } = await firstGame(SEA);
    expect(await resignRound(room)).toMatchObject({ phase: "over", ended: false });
    const cat = await room.enter("Cat");
    expect(await host.view()).toMatchObject({ phase: "playing", lastRound: 3 });
    expect((await accepted(cat.post("leave"))).ended).toBe(false);
    expect((await accepted(cat.post("return"))).phase).toBe("playing");
    expect(pointsOf((await playOut(room)).at(-1))).toBe("Ann 2, Ben 1, Cat 0");
  });

  test("takes pupils and classwork after the end, and then another tournament, keeping the first", async () => {
    const own = await serverOnHandClock();
    const { room, host } = await firstGame({ ...SEA, title: "6A" }, FIVE.slice(0, 3), own);
    expect(await refusal(host.post("tournaments", HUNT))).toBe("409 round-unfinished");
    await resignRound(room);
    const { standings } = await accepted(host.post("finish"));
    await room.enter("Dan");
    await accepted(host.post("assignment", { link: "#/lessons/boats" }));
    expect(await refusal(host.post("rounds"))).toBe("409 room-over");

    for (const _twice of [1, 2]) await accepted(host.post("tournaments", { game: "hunt", format: "swiss", rounds: 9 }));
    const earlier = [{ game: "sea", winners: [standings[0].name] }];
    expect(await host.view()).toMatchObject({ phase: "waiting", title: "6A", game: "hunt", lastRound: 3, earlier });
    expect(await playOut(room)).toHaveLength(3);
    await own.restart();
    expect(pointsOf(await host.view())).toBe("Ann 6, Ben 4, Cat 2, Dan 0");
    expect(await accepted(host.get("/games?tournament=1"))).toMatchObject({
      game: "sea",
      standings,
      games: [{ winner: standings[0].name }],
    });
    expect(String((await host.get("/standings.csv?tournament=1")).bytes).split("\n")).toHaveLength(5);
    expect(await refusal(host.get("/games?tournament=3"))).toBe("404 no-such-tournament");
  });

  test("stands as before a round that was ended with no result", async () => {
    const { room, host } = await firstGame({ game: "sea", format: "swiss" }, FIVE);
    const { standings } = await resignRound(room);
    await accepted(host.post("rounds"));
    expect((await accepted(host.post("finish"))).standings).toEqual(standings);
  });

  test("tells its code to the projector, and never to a spectator", async () => {
    const { id, code, host } = await openRoom(server, SEA, ["Ann"]);
    const onlooker = async (route) => memberOf(server, id, (await accepted(host.post(route))).token);
    const [spectator, projector] = [await onlooker("spectators"), await onlooker("projector")];
    expect(await projector.view()).toMatchObject({ code, you: { role: "spectator" } });
    const views = [await spectator.view(), await listen(spectator, { boards: true }).until()];
    expect(views.map((view) => view.standings.length)).toEqual([1, 1]);
    expect(JSON.stringify(views)).not.toContain(code);
  });
});

describe("the host", () => {
  test("corrects a result of any round without replaying it, even after the end", async () => {
    const own = await serverOnHandClock();
    const { room, host, game, names } = await firstGame(SEA, FIVE.slice(0, 3), own);
    const settle = (id, winner) => accepted(host.post(`games/${id}/settle`, { winner }));
    const [winner, loser] = names.toSorted();
    await resignRound(room);
    expect((await settle(game, loser)).games).toMatchObject([{ id: game, winner: loser, corrected: true }]);
    const [{ id: last }] = (await playOut(room)).at(-1).games;
    expect(pointsOf(await accepted(host.post("finish")))).not.toBe("Ann 2, Ben 1, Cat 0");
    expect(pointsOf(await settle(game, winner))).toBe("Ann 2, Ben 1, Cat 0");
    const annulled = await settle(last, null);
    await own.restart();
    expect(await host.view()).toEqual(annulled);
    expect(annulled.standings.map(({ played }) => played).sort()).toEqual([1, 1, 2]);
  });

  test("restores a removed pupil to their own seat, unless the name has been taken", async () => {
    const { host, players, enter } = await openRoom(server, SEA, ["Ann", "Ben"]);
    const ben = players.Ben;
    expect((await accepted(host.post("players/1/remove"))).removed).toEqual([{ player: 1, name: "Ben" }]);
    await enter("ben");
    expect(await refusal(host.post("players/1/restore"))).toBe("409 name-taken");
    await accepted(host.post("players/1/rename", { name: "Ben B" }));
    expect((await accepted(host.post("players/1/restore"))).removed).toEqual([]);
    const { you, removed } = await ben.view();
    expect([you.name, removed]).toEqual(["Ben B", undefined]);
  });

  test("settles a game for either player or nobody, restarts one, and ends the tournament", async () => {
    const { host, room, games, seats, names } = await firstGame(SEA, [...FIVE, "Fay"]);
    const act = (index, route, body) => host.post(`games/${games[index].id}/${route}`, body);
    for (const winner of [names[1], 1]) await accepted(act(0, "settle", { winner }));
    expect((await seats[0].view()).result).toEqual({ winner: 1, reason: "settled" });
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
    await accepted(players.Ben.post("progress", { items: {}, link: "#/solve?set=own" }));
    await accepted(host.post("assignment", { link: "#/solve?set=next" }));
    expect((await host.view()).classwork).toEqual(["#/solve?set=next", work.link, "#/solve?set=own"]);
    expect(seen.classwork).toBeUndefined();
    const items = Object.fromEntries(Array.from({ length: SERVER_LIMITS.progressItems }, (_, item) => [item, "tried"]));
    expect(await refusal(players.Ben.post("progress", { items }))).toBe("400 too-large");
  });

  test("is the only one who can, and nobody acts in another's game", async () => {
    const { id, code, host, room, games, game } = await firstGame(HUNT, FIVE.slice(0, 4));
    const outsider = room.players[games[2].players[0]];
    const projector = memberOf(server, id, (await accepted(host.post("spectators"))).token);
    const posts = {
      ...Object.fromEntries(
        ["rounds", "finish", "pass", "spectators", "projector", `games/${game}/restart`]
          .concat(["pass", "remove", "restore"].map((act) => `players/0/${act}`))
          .map((route) => [route]),
      ),
      tournaments: SEA,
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

describe("while the disk refuses", () => {
  test("clocks stand, reads work, and play goes on once it is back", async () => {
    const own = await serverOnHandClock();
    const timed = { ...HUNT, clock: { seconds: 60 } };
    const [moving, idle] = [await firstGame(timed, undefined, own), await firstGame(timed, undefined, own)];
    const ear = listen(moving.seats[0]);
    await ear.until();
    const other = connectTo(join(own.data, "server.db"));
    // Unlike a lock, this refuses at once.
    const tables = ["fresh_log", "uptime"];
    for (const [table, change] of [
      ["fresh_log", "INSERT"],
      ["uptime", "UPDATE"],
    ]) {
      other.exec(`CREATE TRIGGER full_${table} BEFORE ${change} ON ${table} BEGIN SELECT RAISE(ABORT, ''); END`);
    }
    own.clock.advance(60_000);
    expect(await idle.seats[0].view()).toMatchObject({ result: null, clock: { running: [false, false] } });
    expect(await refusal(moving.seats[0].move("A-2"))).toBe("503 not-saved");
    own.clock.advance(120_000);
    await ear.until(({ clock }) => !clock.running[0]);
    await accepted(idle.host.post("finish"));
    expect((await idle.host.view()).games[0].over).toBe(false);

    for (const table of tables) other.exec(`DROP TRIGGER full_${table}`);
    const savedUptime = () => other.prepare("SELECT reached FROM uptime").all();
    const before = savedUptime();
    own.clock.advance(2000);
    // The server's check of the disk waits for its commit in real time.
    await expect.poll(savedUptime, { timeout: 30_000 }).not.toEqual(before);
    own.clock.advance(500);
    expect((await ear.until(({ clock }) => clock.running[0])).clock.left[0]).toBeGreaterThanOrEqual(59_500);
    await accepted(moving.seats[0].move("A-2"));
    expect((await idle.host.view()).games[0].over).toBe(true);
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
    expect(own.expired).toEqual([{ code: idle.code, title: "", games: expect.any(Array) }]);
    await accepted(busy.host.at(busy.games[1].id).get());
  });
});

test("the server met no trouble of its own", () => expect(server.troubles).toEqual([]));
