import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { createRandom } from "../core/random.js";
import { fromRecord as fromHuntRecord } from "../hunt/record.js";
import { fromRecord as fromSeaRecord } from "../sea/record.js";
import { serverOnHandClock } from "../testing/server.js";
import { GRIDS, huntScript, seaGame, seaScript, sendStep } from "../testing/server-games.js";
import { accepted, createGame, listen, refusal, seatAt, seatBoth } from "../testing/server-process.js";

const server = await serverOnHandClock();

const HUNT = { game: "hunt", rules: "french-military" };
const create = (body, headers) => server.call("POST", "/api/games", { body, headers });

describe("a game", () => {
  test("goes from waiting through placing to play, and seq counts fleets and moves", async () => {
    const { id, join, host } = await createGame(server, { game: "sea", rules: "classic", name: "Аня" });
    expect(await host.view()).toMatchObject({ phase: "waiting", seq: 0, yourTurn: false });
    expect(await refusal(host.move("a1"))).toBe("409 no-opponent");
    const guest = seatAt(server, id, (await accepted(join())).token);
    expect(await guest.view()).toMatchObject({ phase: "placing", seq: 0, players: [{ name: "Аня" }, { name: "" }] });
    expect(await accepted(guest.place(GRIDS[1]))).toMatchObject({ phase: "placing", seq: 1, yourTurn: false });
    expect(await refusal(host.move("a1"))).toBe("409 still-placing");
    expect(await refusal(guest.place(GRIDS[0]))).toBe("409 already-placed");
    expect(await accepted(host.place(GRIDS[0]))).toMatchObject({ phase: "playing", seq: 2, yourTurn: true });
    expect((await accepted(host.move("К-4"))).turns).toEqual([{ cells: ["j4"], miss: 0, hit: 0, sunk: 1 }]);
    expect(await accepted(host.move("a1"))).toMatchObject({ seq: 4, yourTurn: false });
    expect(await guest.view()).toMatchObject({ yourTurn: true, incoming: [{ cells: ["j4"] }, { cells: ["a1"] }] });
  });

  test("lets its creator place a fleet while waiting, and take the second seat", async () => {
    const { id, join, host } = await createGame(server, { game: "sea", seat: 1 });
    expect(await accepted(host.place(GRIDS[0]))).toMatchObject({ phase: "waiting", seq: 1, seat: 1 });
    const guest = seatAt(server, id, (await accepted(join())).token);
    expect(await accepted(guest.place(GRIDS[1]))).toMatchObject({ phase: "playing", seat: 0, yourTurn: true });
  });

  test.each([
    ["classic", seaScript, fromSeaRecord],
    ["salvo-ships", seaScript, fromSeaRecord],
    ["french-military", huntScript, fromHuntRecord],
    ["wolf-and-sheep", huntScript, fromHuntRecord],
    ["kaooa", huntScript, fromHuntRecord],
    ["catch-the-hare", huntScript, fromHuntRecord],
  ])("of %s is played to its end, and yields a record that replays", async (preset, write, replay) => {
    const script = write(createRandom(1), preset);
    const seats = await seatBoth(server, script.create);
    const ear = listen(seats[1]);
    await ear.until();
    for (const index of script.steps.keys()) await accepted(sendStep(seats, script, index));
    const view = await ear.until(({ phase }) => phase === "over");
    expect(view).toEqual(await seats[1].view());
    expect(ear.views().map(({ seq }) => seq)).toEqual([...script.steps.keys(), script.steps.length]);
    const { game } = replay(view.record);
    expect(view.result.winner).toBe(game.winner ?? ["white", "black"].indexOf(game.outcome.winner));
    expect(await refusal(seats[0].move("a1"))).toBe("409 game-over");
  });

  test("takes a whole rules file", async () => {
    const rules = { width: 3, height: 2, fleet: [["##", "#."], 1], touching: "anywhere", salvo: 2, blocked: ["c1"] };
    const [host] = await seaGame(server, rules, [
      ["AA.", "AB."],
      ["BA.", "AA."],
    ]);
    expect(await refusal(host.move("a1"))).toBe("400 salvo-size");
    expect((await accepted(host.move("a1 b1"))).turns).toEqual([{ cells: ["a1", "b1"], miss: 0, hit: 1, sunk: 1 }]);

    const points = { A: [0, 0], B: [0, 1], C: [0, 2] };
    const line = { points, lines: ["AB", "BC"].map((ends) => [...ends]), white: ["A"], black: "C" };
    const [white] = await seatBoth(server, { game: "hunt", rules: line });
    expect((await accepted(white.move("A-B"))).result).toEqual({ winner: 0, reason: "trapped" });
  });
});

test("a client that offers an upgrade to HTTP/2 is served as usual", async () => {
  const [white] = await seatBoth(server, HUNT, { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c" });
  expect((await accepted(white.move("A-2"))).seq).toBe(1);
});

test("a page on another site is refused, while the page itself, a proxy and scripts are not", async () => {
  const proxied = await serverOnHandClock({ publicUrl: "https://example.org/kletka/" });
  const statusWith = async (headers) => (await proxied.call("POST", "/api/games", { body: HUNT, headers })).status;
  const welcome = [
    {},
    { origin: `http://127.0.0.1:${proxied.port}` },
    { origin: "https://example.org" },
    { origin: "http://school.test:81", "x-forwarded-host": "school.test:81" },
    { origin: "https://school.test", "sec-fetch-site": "same-origin" },
  ];
  const foreign = ["null", "", "https://example.or", "https://example.org.test", "http://127.0.0.1:1"];
  for (const headers of welcome) expect(await statusWith(headers), headers.origin).toBe(200);
  for (const origin of foreign) expect(await statusWith({ origin }), origin).toBe(403);
  const [white] = await seatBoth(proxied, HUNT);
  const socket = seatAt(proxied, white.id, white.token, { origin: "https://other.test" }).connect();
  expect(String(await once(socket, "error"))).toContain("403");
});

describe("seats and invites", () => {
  test("an invite seats one player, however many try at once", async () => {
    const { join } = await createGame(server, HUNT);
    const replies = await Promise.all(Array.from({ length: 10 }, () => refusal(join())));
    expect(replies.sort()).toEqual(["200 undefined", ...new Array(9).fill("409 invite-used")]);
  });

  test("opening an invite does not use it up", async () => {
    const { id, invite, join, host } = await createGame(server, { ...HUNT, name: "Аня" });
    await server.call("GET", `/api/games/${id}/join?invite=${invite}`);
    expect(await accepted(host.post("invite", { invite }))).toMatchObject({ game: "hunt", seat: 1, from: "Аня" });
    expect((await join()).status).toBe(200);
    expect(await refusal(host.post("invite", { invite }))).toBe("409 invite-used");
  });

  test("a join whose reply was lost can be repeated, by that player alone", async () => {
    const { join } = await createGame(server, HUNT);
    const secret = "a secret of the guest's own";
    expect(await accepted(join({ secret }))).toEqual(await accepted(join({ secret })));
    expect(await refusal(join({ secret: "the secret of someone else" }))).toBe("409 invite-used");
  });

  test("a stranger is refused with a reason", async () => {
    const { id, invite, join, host } = await createGame(server, HUNT);
    const other = await createGame(server, HUNT);
    expect(await refusal(seatAt(server, id).get())).toBe("401 no-token");
    for (const token of [invite, other.host.token]) {
      const stranger = seatAt(server, id, token);
      const replies = [
        stranger.get(),
        stranger.move("A-2"),
        ...["resign", "claim", "rematch"].map((r) => stranger.post(r)),
      ];
      expect(new Set(await Promise.all(replies.map(refusal)))).toEqual(new Set(["403 not-your-game"]));
      const ear = listen(stranger);
      expect(await ear.closed).toBe(4403);
      expect(ear.messages()).toMatchObject([{ type: "error", error: { code: "not-your-game" } }]);
    }
    expect(await refusal(join({ invite: other.invite }))).toBe("403 wrong-invite");
    expect(await refusal(join({ invite: host.token }))).toBe("403 wrong-invite");
    for (const unknown of ["abcdefghijkl", "x%00y", "'%20OR%201=1"]) {
      expect(await refusal(seatAt(server, unknown, host.token).get())).toBe("404 no-such-game");
    }
  });

  test("each seat sees whether the other is connected", async () => {
    const [white, black] = await seatBoth(server, HUNT);
    const ear = listen(white);
    expect((await ear.until()).players[1].connected).toBe(false);
    const other = listen(black);
    await ear.until(({ players }) => players[1].connected);
    await other.until();
    other.socket.close();
    await ear.until(({ players }) => !players[1].connected);

    await accepted(server.call("GET", `/api/games/${black.id}?present`, { token: black.token }));
    await ear.until(({ players }) => players[1].connected);
    server.clock.advance(10_000);
    await ear.until(({ players }) => !players[1].connected);
  });

  test("a spectator's token follows the game, and can do nothing in it", async () => {
    const [host, guest] = await seaGame(server);
    const { token } = await accepted(host.post("spectators"));
    expect(await accepted(host.post("spectators"))).toEqual({ token });
    expect((await guest.view()).watchable).toBe(true);
    const spectator = seatAt(server, host.id, token);
    const ear = listen(spectator);
    await accepted(host.move("a1"));
    const view = await ear.until(({ seq }) => seq === 3);
    expect(view).toMatchObject({ seat: null, awaited: [false, true], salvos: [[{ cells: ["a1"], miss: 1 }], []] });
    const tries = [
      spectator.move("a2"),
      ...["resign", "cancel", "rematch", "spectators"].map((r) => spectator.post(r)),
    ];
    expect(new Set(await Promise.all(tries.map(refusal)))).toEqual(new Set(["403 not-your-game"]));
  });
});

describe("moves", () => {
  test("out of turn, or from a stale view, are refused", async () => {
    const [white, black] = await seatBoth(server, HUNT);
    expect(await refusal(black.move("A-2"))).toBe("409 not-your-turn");
    await accepted(white.move("А-2", { seq: 0 }));
    await accepted(black.move("5-9", { seq: 1 }));
    expect(await refusal(white.move("3-5", { seq: 0 }))).toBe("409 stale-view");
    expect((await white.view()).moves).toEqual(["A-2", "5-9"]);
    expect(await refusal((await seaGame(server))[1].move("a1"))).toBe("409 not-your-turn");
  });

  test("with a repeated key are applied once, and a key belongs to one seat and one move", async () => {
    const [host, guest] = await seaGame(server);
    const twins = await Promise.all([1, 2, 3].map(() => accepted(host.move("a1", { key: "k", seq: 2 }))));
    expect(twins.map(({ seq }) => seq)).toEqual([3, 3, 3]);
    expect((await accepted(guest.move("j10", { key: "k" }))).seq).toBe(4);
    expect((await accepted(host.move("a1", { key: "k", seq: 2 }))).seq).toBe(4);
    expect(await refusal(host.move("a2", { key: "k" }))).toBe("409 key-reused");
  });

  test("that were refused leave their key free", async () => {
    const [host] = await seaGame(server);
    expect(await refusal(host.move("z99", { key: "k" }))).toBe("400 cell-off-board");
    expect((await accepted(host.move("a1", { key: "k" }))).seq).toBe(3);
  });

  test("that arrive together are ordered, and none is dropped", async () => {
    const seats = await seatBoth(server, { game: "sea" });
    const placed = await Promise.all(seats.map((seat, index) => accepted(seat.place(GRIDS[index], { seq: 0 }))));
    expect(placed.map(({ seq }) => seq).sort()).toEqual([1, 2]);
    const ear = listen(seats[1]);
    await ear.until();
    // Each of these hits, so each keeps the turn, whatever their order.
    const cells = "j4 c6 e6 g6 i6 j6 b8 c8 e8 f8 h8 i8 j8 c10 d10 e10 g10 h10 i10".split(" ");
    const views = await Promise.all(cells.map((cell) => accepted(seats[0].move(cell))));
    const { incoming } = await ear.until(({ seq }) => seq === 2 + cells.length);
    expect(views.map(({ seq }) => incoming[seq - 3].cells[0])).toEqual(cells);
    expect(ear.views().map(({ seq }) => seq)).toEqual([2, ...cells.map((_, index) => index + 3)]);
  });
});

describe("endings", () => {
  test("either side may resign, and a repeated resignation is harmless", async () => {
    const [host, guest] = await seaGame(server);
    const view = await accepted(guest.post("resign"));
    expect(view).toMatchObject({ phase: "over", seq: 2, result: { winner: 0, reason: "resigned" } });
    expect(await accepted(guest.post("resign"))).toEqual(view);
    expect(await refusal(host.post("resign"))).toBe("409 game-over");
    expect(view.record.events.map(({ type }) => type)).toEqual(["place", "place", "resign"]);
  });

  test("a game that nobody has joined can be cancelled, but not resigned", async () => {
    const { join, host } = await createGame(server, HUNT);
    expect(await refusal(host.post("resign"))).toBe("409 no-opponent");
    await accepted(host.post("cancel"));
    expect(await refusal(join())).toBe("409 game-cancelled");
    expect(await refusal(host.post("rematch"))).toBe("409 no-opponent");
  });

  test("only the side kept waiting may claim, only in time, and both are told when", async () => {
    const [white, black] = await seatBoth(server, HUNT);
    const ear = listen(black);
    await accepted(white.move("A-2"));
    server.clock.advance(599_000);
    expect((await white.post("claim")).body.error).toMatchObject({ code: "too-soon-to-claim", params: { seconds: 1 } });
    server.clock.advance(1000);
    await ear.until(({ claimant }) => claimant === 0);
    expect(await refusal(black.post("claim"))).toBe("409 nothing-to-claim");
    expect(await accepted(white.post("claim"))).toMatchObject({
      result: { winner: 0, reason: "abandoned" },
      record: { endedBy: "abandoned" },
    });
    expect(await refusal(black.move("5-9"))).toBe("409 game-over");
  });

  test("the creator's pace is told before and during the game, and sets the wait", async () => {
    const { id, invite, join, host } = await createGame(server, { ...HUNT, pace: "days" });
    expect((await accepted(host.post("invite", { invite }))).claimAfter).toBe(3 * 86_400);
    const guest = seatAt(server, id, (await accepted(join())).token);
    server.clock.advance(3_600_000);
    expect(await guest.view()).toMatchObject({ claimAfter: 3 * 86_400, claimant: null });
    expect((await guest.post("claim")).body.error.params).toEqual({ seconds: 3 * 86_400 - 3600 });
    expect((await (await seatBoth(server, HUNT))[0].view()).claimAfter).toBe(600);
  });

  test("cancelling never resigns a game that a friend has just joined", async () => {
    const [early, late] = [await createGame(server, HUNT), await createGame(server, HUNT)];
    for (const _ of [1, 2]) await accepted(early.host.post("cancel"));
    expect(await refusal(early.join())).toBe("409 game-cancelled");
    await accepted(late.join());
    expect(await refusal(late.host.post("cancel"))).toBe("409 already-joined");
    expect((await late.host.view()).phase).toBe("playing");
  });

  test("an offer of a rematch can be withdrawn or declined, until both have agreed", async () => {
    const [white, black] = await seatBoth(server, HUNT);
    await accepted(white.post("resign"));
    const offerThen = async (seat) => {
      await accepted(white.post("rematch"));
      const { players, declinedBy } = await accepted(seat.post("no-rematch"));
      return [players[0].wantsRematch, declinedBy];
    };
    expect([await offerThen(white), await offerThen(black)]).toEqual([
      [false, null],
      [false, 1],
    ]);
    expect(await accepted(black.post("rematch"))).toMatchObject({ next: null, declinedBy: null });
    const { next } = await accepted(white.post("rematch"));
    expect((await accepted(black.post("no-rematch"))).next).toBe(next);
  });

  test("a rematch needs both, swaps the seats, and opens with the same tokens", async () => {
    const [white, black] = await seatBoth(server, HUNT);
    expect(await refusal(white.post("rematch"))).toBe("409 game-not-over");
    await accepted(white.post("resign"));
    for (const _ of [1, 2]) expect((await accepted(white.post("rematch"))).next).toBeNull();
    expect((await black.view()).players[0].wantsRematch).toBe(true);
    const [{ next }, again] = await Promise.all([1, 2].map(() => accepted(black.post("rematch"))));
    expect([again.next, (await white.view()).next]).toEqual([next, next]);
    expect(await seatAt(server, next, black.token).view()).toMatchObject({ side: "white", yourTurn: true, seq: 0 });
    expect(await seatAt(server, next, white.token).view()).toMatchObject({ side: "black", phase: "playing" });
  });
});

describe("bad input", () => {
  const trapped = { points: { A: [0, 0], B: [0, 1] }, lines: [["A", "B"]], white: ["A"], black: "B" };
  const sea = (rules) => ({ game: "sea", rules });

  test.each([
    ["", "json-cut-short", undefined],
    ["[".repeat(50_000), "json-too-deep", undefined],
    ["null", "wrong-type", undefined],
    [{ game: "chess" }, "not-one-of", "game"],
    [{ game: "sea", rule: "hasbro" }, "unknown-field", "rule"],
    [sea("constructor"), "not-one-of", "rules"],
    [sea({ width: 99, height: 5, fleet: [1] }), "too-large", "rules.width"],
    [sea({ width: 3, height: 3, fleet: [4] }), "no-layout", "rules"],
    [sea({ width: 5, height: 5, fleet: [3, 2, 2, 1, 1, 1, 1, 1] }), "no-layout", "rules"],
    [{ game: "hunt", rules: { ...trapped, black: "C" } }, "unknown-point", "rules.black"],
    [{ game: "hunt", rules: trapped }, "over-at-start", "rules"],
  ])("to create a game is named: %#", async (body, code, field) => {
    const reply = await create(body);
    expect([reply.status, reply.body.error.code, reply.body.error.field]).toEqual([400, code, field]);
  });

  test("the tightest rules that do fit are taken", async () => {
    expect((await create(sea({ width: 5, height: 5, fleet: [3, 2, 2, 1, 1, 1, 1] }))).status).toBe(200);
  });

  test("in a move leaves the game as it was", async () => {
    const [host] = await seatBoth(server, { game: "sea" });
    expect(await refusal(host.post("moves", { grid: GRIDS[0] }))).toBe("400 missing-field");
    expect(await refusal(host.post("moves", { key: "k" }))).toBe("400 move-or-grid");
    expect(await refusal(host.place(GRIDS[0].with(5, "#.........")))).toMatch(/^400 ship/);
    expect(await refusal((await seatBoth(server, HUNT))[0].place(GRIDS[0]))).toBe("400 no-fleet-here");
    expect((await accepted(host.place(GRIDS[0]))).seq).toBe(1);
  });

  test("is worded in the language asked for, with its parameters", async () => {
    const [host] = await seaGame(server);
    await accepted(host.move("j4"));
    const russian = seatAt(server, host.id, host.token, { "accept-language": "de, en;q=0.5, ru-RU;q=0.8" });
    expect((await russian.move("j4")).body.error).toEqual({
      code: "repeated-shot",
      message: "В клетку j4 уже стреляли.",
      params: { cell: "j4" },
    });
  });

  test("a point's name of 32,000 combining marks is refused, as a rule and as a move", async () => {
    const name = `a${"\u0301\u0323".repeat(16_000)}`;
    const rules = { points: { [name]: [0, 0] }, lines: [], white: [], black: "b" };
    const [white] = await seatBoth(server, { game: "hunt" });
    const replies = [server.call("POST", "/api/games", { body: { game: "hunt", rules } }), white.move(name)];
    for (const { status, bytes } of await Promise.all(replies))
      expect([status, bytes.length < 1000]).toEqual([400, true]);
  });

  test("names stay text", async () => {
    const name = "<img src=x onerror=alert(1)>'); DROP TABLE log;--";
    const { host } = await createGame(server, { ...HUNT, name: `${name}\u202e\0` });
    const reply = await host.get();
    expect(reply.body.players[0].name).toBe(name);
    expect(reply.headers).toMatchObject({ "content-type": "application/json", "x-content-type-options": "nosniff" });
  });
});
