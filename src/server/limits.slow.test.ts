import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { Hono } from "hono";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../testing/cli.js";
import { freshServer, seatsInStoredGame } from "../testing/server.js";
import { GRIDS } from "../testing/server-games.js";
import { accepted, listen, refusal, seatAt, seatBoth } from "../testing/server-process.js";
import { clientKey, Gate } from "./http/gate.js";
import { servePage } from "./http/page.js";
import { systemClock } from "./support/clock.js";
import { SERVER_LIMITS } from "./support/limits.js";
import { RateLimit } from "./support/quota.js";

const HUNT = { game: "hunt" };
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Each test is a client of its own, by the header that a proxy would set. */
const server = await freshServer(["--trust-proxy"]);
let clients = 0;
const newClient = () => ({ "x-forwarded-for": `127.1.0.${++clients}` });
const create = (body, headers = newClient()) => server.call("POST", "/api/games", { body, headers });

async function createUntilRefused(target, headersOf) {
  for (let created = 0; created < 2 * SERVER_LIMITS.newGamesByAddress.burst; ) {
    const replies = await Promise.all(
      times(50, (n) => target.call("POST", "/api/games", { body: HUNT, headers: headersOf(n) })),
    );
    created += replies.filter(({ status }) => status === 200).length;
    const refused = replies.find(({ status }) => status !== 200);
    if (refused) return { created, refused };
  }
  throw new Error("never refused");
}

test("a class of 40 behind one address, each with three games open, meets no limit", async () => {
  const headers = newClient();
  const ears = await Promise.all(
    times(120, async () => {
      const seats = await seatBoth(server, { game: "sea" }, headers);
      const pair = seats.map(listen);
      await Promise.all(seats.map((seat, index) => accepted(seat.place(GRIDS[index]))));
      await Promise.all(pair.map((ear) => ear.until(({ phase }) => phase === "playing")));
      return pair;
    }),
  );
  expect(ears.flat().filter(({ socket }) => socket.readyState === socket.OPEN)).toHaveLength(240);
  for (const { socket } of ears.flat()) socket.terminate();
});

test("other work gets a turn between any two fleets from one client, since a fleet may be hard to read", async () => {
  const gate = new Gate({ trustProxy: false }, systemClock);
  const request = { headers: {}, socket: { remoteAddress: "127.0.0.1" } };
  const order = [];
  const fleets = times(3, async () => {
    await gate.admitFleet(request);
    order.push("fleet");
  });
  for (const _ of fleets) order.push(await nextTurn("other"));
  await Promise.all(fleets);
  expect(order.join(" ")).toBe("other fleet other fleet other fleet");
});

describe("413 comes for", () => {
  test("a body past the limit, and not for one at it", async () => {
    const body = JSON.stringify(HUNT).padEnd(SERVER_LIMITS.bodyBytes);
    expect((await create(body)).status).toBe(200);
    expect(await refusal(create(`${body} `))).toBe("413 body-too-large");
    expect(await refusal(create(body.repeat(80)))).toBe("413 body-too-large");
  });

  test.each([[{ "content-length": 2 ** 32 }], [{}]])("a body that never ends, with headers %o", async (headers) => {
    const outgoing = request(`${server.url}api/games`, { method: "POST", headers, agent: false });
    outgoing.write(" ".repeat(SERVER_LIMITS.bodyBytes + 1));
    const [response] = await once(outgoing, "response");
    outgoing.destroy();
    expect(response.statusCode).toBe(413);
  });

  const ring = (size, extra) => ({
    game: "hunt",
    rules: {
      points: Object.fromEntries(times(size, (point) => [point, [point, 0]])),
      lines: times(size, (point) => [point, (point + 1) % size]),
      white: [0],
      black: size >> 1,
      ...extra,
    },
  });

  test("a hunt board too large to referee quickly", async () => {
    expect((await create(ring(SERVER_LIMITS.huntPoints))).status).toBe(200);
    const { status, body } = await create(ring(SERVER_LIMITS.huntPoints + 1));
    expect([status, body.error.code, body.error.field]).toEqual([413, "rules-too-large", "rules.points"]);
  });

  test("a game with no end, which can still be resigned", async () => {
    const moveAt = (ply) => ["0-1", "4-5", "1-0", "5-4"][ply % 4];
    const played = times(SERVER_LIMITS.movesInGame - 1, (ply) => ({ type: "move", move: moveAt(ply) }));
    const seats = await seatsInStoredGame(ring(8, { repetition: null }), played);
    const shuffle = (ply) => seats[ply % 2].move(moveAt(ply));
    expect((await accepted(shuffle(played.length))).seq).toBe(SERVER_LIMITS.movesInGame);
    expect(await refusal(shuffle(0))).toBe("413 game-too-long");
    expect((await accepted(seats[0].post("resign"))).phase).toBe("over");
  });
});

describe("429 comes for", () => {
  test("too many new games, to that address alone", async () => {
    const { "x-forwarded-for": address } = newClient();
    const { created, refused } = await createUntilRefused(server, (n) => ({
      "x-forwarded-for": `127.2.0.${n}, ${address}`,
    }));
    expect(created).toBeGreaterThanOrEqual(SERVER_LIMITS.newGamesByAddress.burst);
    expect([refused.status, refused.body.error.code]).toEqual([429, "too-many-games"]);
    expect(Number(refused.headers["retry-after"])).toBeGreaterThan(0);
    expect((await create(HUNT)).status).toBe(200);
  });

  test("too many sockets on one seat, or from one address", async () => {
    const headers = newClient();
    const [white] = await seatBoth(server, HUNT, headers);
    const tabs = times(SERVER_LIMITS.socketsBySeat, () => listen(white));
    await Promise.all(tabs.map((tab) => tab.until()));
    expect(await listen(white).closed).toBe(4429);

    const silent = seatAt(server, white.id, undefined, newClient());
    const sockets = times(SERVER_LIMITS.socketsByAddress, () => silent.connect());
    await Promise.all(sockets.map((socket) => once(socket, "open")));
    expect(String(await once(silent.connect(), "error"))).toContain("429");
    for (const socket of [...sockets, ...tabs.map((tab) => tab.socket)]) socket.terminate();
  });

  test("too many messages, and one that is too long closes its socket", async () => {
    const [white, black] = (await seatBoth(server, HUNT, newClient())).map(listen);
    await Promise.all([white.until(), black.until()]);
    times(2 * SERVER_LIMITS.messagesBySocket.burst, () => white.socket.send('{"type":"ping"}'));
    black.socket.send(" ".repeat(SERVER_LIMITS.messageBytes + 1));
    expect([await white.closed, await black.closed]).toEqual([4429, 1009]);
    expect(white.messages()).toContainEqual({ type: "pong" });
  });

  test("too many connections, and with no trusted proxy a forwarded address counts for nothing", async () => {
    const direct = await freshServer();
    const held = times(SERVER_LIMITS.connectionsByAddress, () => connect(direct.port, "127.0.0.1"));
    await Promise.all(held.map((connection) => once(connection, "connect")));
    expect(await refusal(direct.call("GET", "/api/server"))).toBe("429 too-many-connections");
    await Promise.all(held.map((connection) => once(connection.resume().end(), "close")));
    const { refused } = await createUntilRefused(direct, newClient);
    expect(refused.body.error.code).toBe("too-many-games");
  });
});

test("a rate limit allows its burst, then refills at its rate", () => {
  const limit = new RateLimit({ burst: 2, perHour: 360 });
  expect([0, 0, 0, 4000, 10_000, 10_000].map((now) => limit.take("a", now))).toEqual([0, 0, 10, 6, 0, 10]);
  limit.forgetFull(10_000);
  expect([limit.take("a", 10_000), limit.take("b", 10_000)]).toEqual([10, 0]);
});

test("clients are told apart by IPv4 address, or by IPv6 network", () => {
  expect(clientKey("::ffff:192.0.2.7")).toBe(clientKey("192.0.2.7"));
  expect(clientKey("2001:db8::1")).toBe(clientKey("2001:0db8:0:0:aaaa:b:c:d"));
  expect(clientKey("2001:db8:0:1::1")).not.toBe(clientKey("2001:db8::1"));
});

describe("static files", () => {
  test("come with a content security policy", async () => {
    const { status, headers } = await server.call("GET", "/");
    expect([status, headers["content-type"]]).toEqual([200, "text/html; charset=utf-8"]);
    expect(headers["content-security-policy"]).toContain("default-src 'self'");
    expect(headers["content-security-policy"]).not.toContain("'unsafe-");
  });

  test.each([
    "/../cli/main.js",
    "/../../package.json",
    "/%2e%2e/cli/main.js",
    "/assets/..%2f..%2fcli/main.js",
    "/..%5ccli%5cmain.js",
    "/%252e%252e/cli/main.js",
    "/index.html%00.js",
    "/%",
  ])("do not escape their folder by %s", async (path) => {
    expect((await server.call("GET", path)).status).toBeOneOf([400, 404]);
  });

  test("are compressed and revalidated, and links are not followed", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "web"));
    writeFileSync(join(folder, "web", "index.html"), "<p>page");
    writeFileSync(join(folder, "secret.txt"), "secret");
    symlinkSync(folder, join(folder, "web", "link"), "junction");
    const app = new Hono().get("*", servePage(join(folder, "web")));
    const packed = await app.request("/", { headers: { "accept-encoding": "gzip" } });
    expect(String(gunzipSync(await packed.arrayBuffer()))).toBe("<p>page");
    expect((await app.request("/", { headers: { "if-none-match": packed.headers.get("etag") } })).status).toBe(304);
    for (const refusing of ["gzip;q=0", "br, GZIP; q=0.0, *", "identity"]) {
      expect(await (await app.request("/", { headers: { "accept-encoding": refusing } })).text()).toBe("<p>page");
    }
    expect((await app.request("/link/secret.txt")).status).toBe(404);
  });
});
