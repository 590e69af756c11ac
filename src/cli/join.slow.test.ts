import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { KLETKA, scratchFile, scratchFolder, testEnv } from "../testing/cli.js";
import { serverOnHandClock } from "../testing/server.js";
import { accepted, createGame, listen, seatAt } from "../testing/server-process.js";
import { openRoom } from "../testing/server-rooms.js";

const SMALL = { game: "sea", rules: { width: 5, height: 4, fleet: [3, 2] } };
const FLEET = [".....", "###..", ".....", "...##"];
const botFile = fileURLToPath(new URL("../testing/test-bot.js", import.meta.url));
const testBot = (...args) => [
  "--timeout",
  "60000",
  "--bot",
  [process.execPath, botFile, ...args].map((word) => `"${word}"`).join(" "),
];
const gameLink = ({ port }, { id, invite }) => `http://127.0.0.1:${port}/#/online/${id}/${invite}`;

const running = new Set();
afterAll(() => running.forEach((child) => void child.kill()));

function guest(args, data = scratchFolder()) {
  const child = spawn(process.execPath, [KLETKA, "join", "--json", ...args], { env: testEnv({ KLETKA_DATA: data }) });
  running.add(child);
  const [lines, notes] = [[], []];
  const reader = createInterface(child.stdout).on("line", (line) => lines.push(JSON.parse(line)));
  child.stderr.on("data", (chunk) => notes.push(chunk));
  const ended = once(child, "close").then(([status]) => ({ status, lines, stderr: notes.join("") }));
  return { child, seated: once(reader, "line"), ended };
}

test("a bot plays a person, shows as present, and outlives a restart of the server and of itself", async () => {
  const server = await serverOnHandClock();
  const game = await createGame(server, { ...SMALL, name: "Ann" });
  const [data, log] = [scratchFolder(), scratchFile("")];
  const args = [`<${gameLink(server, game)}>.`, ...testBot("none", log)];
  const first = guest(args, data);
  await accepted(game.host.place(FLEET));
  const begun = await listen(game.host).until((view) => view.phase === "playing" && view.players[1].connected);
  expect(begun.players[1].name).toBe("test-bot.js");
  const [seatFile] = readdirSync(join(data, "seats"));
  if (process.platform !== "win32") expect(statSync(join(data, "seats", seatFile)).mode & 0o077).toBe(0);
  expect((await guest(args, data).ended).lines).toMatchObject([{ error: { code: "seat-in-use" } }]);

  await server.restart();
  const ann = seatAt(server, game.id, game.host.token);
  const heard = listen(ann);
  const shoot = async (cell) => {
    const { seq } = await accepted(ann.move(cell));
    return heard.until((view) => view.seq >= seq && (view.yourTurn || view.result));
  };
  for (const cell of ["a1", "e1"]) await shoot(cell);
  await heard.until((view) => view.players[1].connected);
  first.child.kill("SIGKILL");
  await first.ended;
  server.clock.advance(20_000);
  await heard.until((view) => !view.players[1].connected);

  const again = guest(args, data);
  for (const cell of ["e2", "b1", "c1", "a3", "b3"]) await shoot(cell);
  const { status, lines } = await again.ended;
  expect([status, lines[1]]).toEqual([0, { game: game.id, opponent: "Ann", won: false, reason: "sunk" }]);
  const told = readFileSync(log, "utf8").trim().split("\n").map(JSON.parse);
  const lastGame = told.slice(told.findLastIndex(({ type }) => type === "start"));
  expect(lastGame.map(({ type, cells }) => cells?.[0] ?? type).join(" ")).toBe(
    "start place a1 e1 shoot answer e2 shoot answer b1 c1 a3 b3 end",
  );
  expect(readdirSync(join(data, "seats"))).toEqual([]);
});

test("a level and bots play a room to its end, and a bot that breaks the rules loses only that game", async () => {
  const server = await serverOnHandClock();
  const { code, host } = await openRoom(server, SMALL);
  const guests = [
    guest([`127.0.0.1:${server.port}`, code.toLowerCase(), "--level", "captain"]),
    guest([`http://127.0.0.1:${server.port}/#/rooms/${code}`, "--name", "Sound", ...testBot()]),
    guest([`http://127.0.0.1:${server.port}/#/rooms/${code}`, "--name", "Astray", ...testBot("astray-always")]),
  ];
  const room = listen(host);
  await room.until(({ standings }) => standings.filter(({ connected }) => connected).length === 3);
  for (const round of [1, 2, 3]) {
    await accepted(host.post("rounds"));
    await room.until((view) => view.round === round && view.games.every(({ over }) => over));
  }
  const ends = await Promise.all(guests.map(({ ended }) => ended));
  expect(ends.map(({ status, lines }) => [status, lines.length])).toEqual(new Array(3).fill([0, 4]));
  expect(ends[2].lines.slice(1)).toMatchObject([
    { reason: "resigned" },
    { reason: "resigned" },
    { place: 3, points: 0 },
  ]);
  expect(ends[2].stderr).toContain('Its reply was: {"cells":["z9"]}');
});

test("a level that joins after the end waits for the next tournament, and plays by its rules", async () => {
  const server = await serverOnHandClock();
  const { code, host, players } = await openRoom(server, { game: "sea" }, ["Ann"]);
  await accepted(host.post("finish"));
  const { seated, ended } = guest([`127.0.0.1:${server.port}`, code, "--level", "cadet"]);
  await seated;
  await accepted(host.post("tournaments", SMALL));
  const ann = players.Ann.at((await accepted(host.post("rounds"))).games[0].id);
  await listen(ann).until(({ opponentPlaced }) => opponentPlaced);
  await accepted(ann.post("resign"));
  expect(await ended).toMatchObject({ status: 0, lines: [{ joined: "room" }, { won: true }, { place: 1 }] });
});

test("a hunt level plays and takes a rematch through a proxy that has no sockets", async () => {
  const server = await serverOnHandClock();
  const proxy = createServer((incoming, outgoing) => {
    const { upgrade, connection, ...headers } = incoming.headers;
    const target = { host: "127.0.0.1", port: server.port, method: incoming.method, headers };
    const pass = (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    incoming.pipe(request({ ...target, path: incoming.url.replace("/club", "") }, pass));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const game = await createGame(server, { game: "hunt", seat: 1 });
  const { ended } = guest([
    gameLink(proxy.address(), game).replace("/#", "/club/#"),
    "--level",
    "club",
    "--games",
    "3",
  ]);
  await listen(game.host).until(({ moves, players }) => moves.length === 1 && players[0].connected);
  await accepted(game.host.post("resign"));
  await listen(game.host).until(({ players }) => players[0].wantsRematch);
  const next = seatAt(server, (await accepted(game.host.post("rematch"))).next, game.host.token);
  await accepted(next.move("A-2"));
  await listen(next).until(({ moves }) => moves.length === 2);
  await accepted(next.post("resign"));
  await listen(next).until(({ players }) => players[1].wantsRematch);
  await accepted(next.post("no-rematch"));
  expect(await ended).toMatchObject({ status: 0, lines: [{ name: "Club player" }, { won: true }, { won: true }] });
  proxy.close().closeAllConnections();
});

test("an outside bot plays a hunt game", async () => {
  const server = await serverOnHandClock();
  const game = await createGame(server, { game: "hunt" });
  const script = fileURLToPath(new URL("../../examples/hunt_bot.py", import.meta.url));
  const { seated, ended } = guest([gameLink(server, game), "--timeout", "60000", "--bot", `python3 "${script}"`]);
  await seated;
  await accepted(game.host.move("A-2"));
  await listen(game.host).until(({ moves }) => moves.length === 2);
  await accepted(game.host.post("resign"));
  expect(await ended).toMatchObject({ status: 0, lines: [{ name: "hunt_bot.py" }, { won: true }] });
});

test("a slip in the command leaves the invite unused", async () => {
  const server = await serverOnHandClock();
  const [sea, hunt] = [await createGame(server, SMALL), await createGame(server, { game: "hunt" })];
  const slips = {
    "bot-exited": [gameLink(server, sea), "--bot", "no-such-program-for-kletka"],
    "bad-choice": [gameLink(server, sea), "--level", "perfect"],
    "bot-bad-move": [gameLink(server, hunt), "--bot", "echo {} && cat"],
    "not-an-invite": [gameLink(server, { ...sea, invite: "" })],
  };
  for (const [code, args] of Object.entries(slips)) {
    expect(await guest(args).ended).toMatchObject({ status: 2, lines: [{ error: { code } }] });
  }
  for (const game of [sea, hunt]) await accepted(game.join());
});
