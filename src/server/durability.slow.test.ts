import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { KLETKA, kletkaProcess, scratchFolder } from "../testing/cli.js";
import { freshServer, seatsInStoredGame, serverOnHandClock } from "../testing/server.js";
import { seaGame } from "../testing/server-games.js";
import { accepted, launchServer, listen, refusal, seatAt, seatBoth } from "../testing/server-process.js";
import { connectTo } from "./store/database.js";
import { SqliteStore } from "./store/sqlite-store.js";

const HUNT = { game: "hunt" };
const FIXTURES = new URL("../../fixtures/v1/", import.meta.url);
const works = (program, ...args) => spawnSync(program, args).status === 0;
const failureOf = (data) => kletkaProcess(["serve", "--json", "--port", "0", "--data", data]).json[0].error;

function patchHeader(data, offset, bytes) {
  const file = join(data, "server.db");
  const content = readFileSync(file);
  content.set(bytes, offset);
  writeFileSync(file, content);
  return content;
}

// A kill leaves the system's cache intact, so only the system calls show that a power cut would be survived too.
test.skipIf(!works("strace", "-e", "trace=none", "true"))(
  "the disk is synced before anyone hears of a move",
  async () => {
    const trace = join(scratchFolder(), "trace");
    const calls = "trace=fsync,fdatasync,write,writev,pwrite64";
    const server = await freshServer([], { prefix: ["strace", "-D", "-y", "-s", "5000", "-e", calls, "-o", trace] });
    const [white, black] = await seatBoth(server, HUNT);
    await listen(black).until();
    await accepted(white.move("A-2"));
    await server.stop();
    const steps = readFileSync(trace, "utf8")
      .split("\n")
      .flatMap((line) => {
        if (/^pwrite64\(\d+<.*-wal>.*A-2/.test(line)) return "write";
        if (/^f\w*sync\(\d+<.*-wal>/.test(line)) return "sync";
        return /^writev?\(\d+<(socket|TCP).*\\"seq\\":1,/.test(line) ? "tell" : [];
      });
    expect(steps.slice(steps.indexOf("write"), steps.indexOf("write") + 4)).toEqual(["write", "sync", "tell", "tell"]);
    expect(steps.indexOf("tell")).toBeGreaterThan(steps.indexOf("write"));
  },
);

test.skipIf(!works("prlimit", "--version"))(
  "a full disk gives an error, and play goes on once there is room",
  async () => {
    const server = await freshServer();
    const capFiles = (bytes) => execFileSync("prlimit", ["--pid", String(server.pid), `--fsize=${bytes}:`]);
    const [white, black] = await seatBoth(server, HUNT);
    const ear = listen(black);
    await ear.until();

    capFiles(statSync(join(server.data, "server.db-wal")).size + 100);
    expect(await refusal(white.move("1-2", { key: "k" }))).toBe("503 not-saved");
    expect(await refusal(white.post("resign"))).toBe("503 not-saved");
    expect(await refusal(server.call("POST", "/api/games", { body: HUNT }))).toBe("503 not-saved");
    expect(await white.view()).toMatchObject({ seq: 0, yourTurn: true });

    capFiles("unlimited");
    await accepted(white.move("A-2", { key: "k" }));
    await ear.until(({ seq }) => seq === 1);
    expect(ear.views().map(({ moves }) => moves)).toEqual([[], ["A-2"]]);
    expect(server.output().match(/could not save/g)).toHaveLength(1);
    await server.restart("SIGKILL");
    expect((await white.view()).moves).toEqual(["A-2"]);
  },
);

test.skipIf(!works("prlimit", "--version"))("a backup that runs out of space leaves nothing behind", async () => {
  const server = await serverOnHandClock();
  await seaGame(server);
  const folder = scratchFolder();
  const backUp = [KLETKA, "backup", join(folder, "copy.db"), "--data", server.data, "--json"];
  const { stdout } = spawnSync("prlimit", ["--fsize=40000", process.execPath, ...backUp], { encoding: "utf8" });
  expect([JSON.parse(stdout).error.code, readdirSync(folder)]).toEqual(["cannot-back-up", []]);
});

test("a read-only database shows its games, and acknowledges nothing", async () => {
  const server = await freshServer();
  const [white] = await seatBoth(server, HUNT);
  await server.stop();
  // File modes do not bind root, but SQLite also opens a file read-only when its "write version" is above 2.
  patchHeader(server.data, 18, [3]);
  await server.restart();
  const reply = await white.move("A-2");
  expect([reply.status, reply.body.error.params.reason]).toEqual([503, "SQLITE_READONLY"]);
  expect(reply.body.error.message).toContain("database is read-only");
  expect((await white.view()).seq).toBe(0);
});

test.each(["SIGTERM", "SIGHUP"])(
  "%s closes the sockets, leaves one whole file, and keeps every seat and key",
  async (signal) => {
    const server = await freshServer();
    const [host, guest] = await seaGame(server);
    const before = await accepted(host.move("a1", { key: "k" }));
    const ear = listen(guest);
    await ear.until();
    expect(await server.stop(signal)).toBe(0);
    expect(await ear.closed).toBe(1012);
    expect(readdirSync(server.data).sort()).toEqual(["server.db", "server.lock"]);

    const restored = scratchFolder();
    copyFileSync(join(server.data, "server.db"), join(restored, "server.db"));
    const again = seatAt(await launchServer(restored), host.id, host.token);
    expect(await accepted(again.move("a1", { key: "k" }))).toEqual(before);
  },
);

test("a second server on the same folder is refused, and the first goes on", async () => {
  const server = await freshServer();
  const [white] = await seatBoth(server, HUNT);
  expect(failureOf(server.data).code).toBe("data-in-use");
  expect((await accepted(white.move("A-2"))).seq).toBe(1);
});

test("the log cannot fork, and a commit that fails keeps none of its writes", async () => {
  const store = new SqliteStore(scratchFolder());
  const entry = (seat) => ({ at: 1, seat, action: { type: "resign" } });
  await store.create({ head: { id: "g", game: "hunt", rules: {}, inviteHash: null, terms: {} }, log: [entry(0)] });
  const rivals = await Promise.allSettled([store.append("g", 1, entry(0)), store.append("g", 1, entry(1))]);
  expect(rivals.map(({ reason }) => reason?.code)).toEqual(["not-saved", "not-saved"]);
  await store.append("g", 1, entry(1));
  expect(store.load("g").log).toEqual([entry(0), entry(1)]);
  store.close();
});

test("a damaged game is reported without a word of its fleets", async () => {
  const rules = { width: 5, height: 5, fleet: [1, 1] };
  const touching = { type: "place", seat: 1, ships: [["c3"], ["c4"]] };
  const [host] = await seatsInStoredGame({ game: "sea", rules }, [touching]);
  const { status, body } = await host.get();
  expect([status, body.error.code]).toEqual([500, "damaged-game"]);
  expect(JSON.stringify(body)).not.toContain("c3");
});

test("a newer or a foreign database is reported and left untouched", async () => {
  const data = scratchFolder();
  copyFileSync(new URL("server.db", FIXTURES), join(data, "server.db"));
  const newer = patchHeader(data, 60, [0, 0, 0, 99]);
  expect(failureOf(data).code).toBe("newer-database");
  expect(readFileSync(join(data, "server.db")).equals(newer)).toBe(true);

  writeFileSync(join(data, "server.db"), "a shopping list ".repeat(100));
  expect(failureOf(data).message).toContain("This is not a database");
  expect(failureOf(join(data, "server.db", "below")).code).toBe("cannot-open-data");
});

test("a game expires only once it has been idle for the stated time", async () => {
  const server = await serverOnHandClock({ expireAfterMs: 60_000 });
  const [[idle], [white]] = [await seatBoth(server, HUNT), await seatBoth(server, HUNT)];
  const ear = listen(idle);
  await ear.until();
  server.clock.advance(60_000);
  await accepted(white.move("A-2"));
  await accepted(idle.get());
  server.clock.advance(60_000);
  expect(await ear.closed).toBe(4404);
  expect(await refusal(idle.get())).toBe("404 no-such-game");
  expect((await white.view()).seq).toBe(1);
});

test("a backup made under play holds every game, and replaces no file", async () => {
  const server = await freshServer();
  const games = await Promise.all([1, 2, 3, 4, 5].map(() => seaGame(server)));
  const restored = scratchFolder();
  const backUp = ["backup", join(restored, "server.db"), "--data", server.data, "--json"];
  const backing = once(spawn(process.execPath, [KLETKA, ...backUp]), "close");
  let isDone = false;
  void backing.then(() => (isDone = true));
  while (!isDone)
    for (const route of ["resign", "rematch", "no-rematch"]) await games[0][0].post(route).then(() => sleep(10));
  expect(await backing).toEqual([0, null]);
  expect(readdirSync(restored)).toEqual(["server.db"]);
  expect(kletkaProcess(backUp).json[0].error.code).toBe("backup-in-the-way");
  expect(kletkaProcess(["backup", join(restored, "b"), "--data", scratchFolder(), "--json"]).json[0].error.code).toBe(
    "nothing-to-back-up",
  );

  const again = await serverOnHandClock({ dataFolder: restored });
  for (const [{ id, token }] of games) expect((await seatAt(again, id, token).view()).seq).toBe(2);
});

test("a database that another program has locked is called busy", async () => {
  const server = await freshServer();
  const [white] = await seatBoth(server, HUNT);
  const other = connectTo(join(server.data, "server.db"));
  other.exec("BEGIN IMMEDIATE");
  expect((await white.move("A-2")).body.error.message).toContain("database is busy");
  other.exec("ROLLBACK");
  await accepted(white.move("A-2"));
});

test.skipIf(!existsSync("/dev/full"))("a log that cannot be written does not end the server", async () => {
  const server = await freshServer([], { prefix: ["sh", "-c", 'exec "$@" 2>/dev/full', "sh"] });
  const [white] = await seatBoth(server, HUNT);
  const other = connectTo(join(server.data, "server.db"));
  other.exec("BEGIN IMMEDIATE");
  expect(await refusal(white.move("A-2"))).toBe("503 not-saved");
  other.exec("ROLLBACK");
  await accepted(white.move("A-2"));
  expect(await server.stop()).toBe(0);
});

test("a database of the first version opens whole, and its games go on", async () => {
  const data = scratchFolder();
  copyFileSync(new URL("server.db", FIXTURES), join(data, "server.db"));
  const server = await launchServer(data, { args: ["--expire-after", "never"] });
  const games = JSON.parse(readFileSync(new URL("server-seats.json", FIXTURES), "utf8"));
  expect(games.length).toBeGreaterThan(8);
  for (const { about, id, seats, invite, next } of games) {
    for (const { token, view } of seats) expect(await seatAt(server, id, token).view(), about).toMatchObject(view);
    if (invite) await accepted(seatAt(server, id).post("join", { invite }));
    if (!next) continue;
    const seat = seatAt(server, id, next.token);
    const { seq } = await accepted(seat.post("moves", next.repeated));
    expect(seq, about).toBe(seats[0].view.seq);
    expect((await accepted(seat.move(next.move))).seq, about).toBe(seq + 1);
  }
});
