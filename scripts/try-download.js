// Tries an unpacked download as its user would, with no Node on the path: `node scripts/try-download.js LAUNCHER`.
// The launcher may be several words, as under Wine. It runs in the current folder, and writes to `kletka-trial` there.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "./run.js";

const [program, ...words] = process.argv.slice(2);
const TRIAL = "kletka-trial";
const DATA = join(TRIAL, "мои партии");
const env = { ...process.env, PATH: join(TRIAL, "nothing"), KLETKA_DATA: DATA, LC_ALL: "en_US.UTF-8" };
const fixture = (name) => join(root, "fixtures", name);
let launches = 0;

/** The output goes to files, since Node under Wine cannot write to a Unix pipe. */
function launch(args) {
  const logs = ["out", "err"].map((name) => join(TRIAL, `${name}-${launches++}.log`));
  const child = spawn(program, [...words, ...args], {
    env,
    stdio: ["ignore", ...logs.map((log) => openSync(log, "w"))],
  });
  const [printed, warned] = logs.map((log) => () => readFileSync(log, "utf8"));
  return { child, printed, warned, ended: once(child, "exit") };
}

async function output(...args) {
  const { printed, warned, ended } = launch(args);
  assert.deepEqual(await ended, [0, null], `kletka ${args.join(" ")}: ${warned()}`);
  return printed();
}

const json = async (...args) => (await output(...args, "--json")).trim().split("\n").map(JSON.parse);

/** A double click. The port that was noted last time is the one that it takes. */
async function doubleClick() {
  const { child, printed, warned, ended } = launch([]);
  const address = () => /http:\S+(?=\s)/.exec(printed())?.[0];
  while (!address() && child.exitCode === null) await sleep(50);
  const url = address() ?? assert.fail(`Kletka did not start: ${warned()}`);
  const call = async (path, token, body) => {
    const request = { method: body ? "POST" : "GET", body: JSON.stringify(body) };
    const reply = await fetch(`${url}api/${path}`, { ...request, headers: { authorization: `Bearer ${token}` } });
    assert.ok(reply.ok, `${path}: ${await reply.clone().text()}`);
    return reply.json();
  };
  const stop = async () => {
    await call("hosting/stop", "", {});
    assert.deepEqual(await ended, [0, null]);
  };
  return { url, call, stop, ended };
}

async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

async function tryCommands() {
  assert.equal((await json("hunt", "solve"))[0].plies, 23);
  for (const name of ["а.txt", "б 2.txt"]) writeFileSync(join(TRIAL, name), "в3 мимо\n");
  assert.equal((await json("sea", "odds", "--rules", "endgame-5", `${TRIAL}/*.txt`)).length, 2);
  const arena = ["--rules", "endgame-5", "--shooters", "admiral", "--placers", "uniform", "--games", "4"];
  assert.match(await output("sea", "arena", ...arena, "--workers", "2", "--json"), /"mean":/);
  for (const _ of ["writes", "replaces"]) await output("export", "--single", join(TRIAL, "клетка.html"));
}

async function playRoom({ call }) {
  const { id, code, token } = await call("rooms", "", { game: "hunt" });
  const seats = {};
  for (const name of ["Аня", "Ben"]) seats[name] = (await call(`rooms/${id}/join`, "", { code, name })).token;
  await call(`rooms/${id}/rounds`, token, {});
  for (const game of (await call(`rooms/${id}`, token)).games) {
    await call(`games/${game.id}/moves`, seats[game.players[0]], { key: game.id, move: "A-2" });
    await call(`games/${game.id}/resign`, seats.Ben, {});
  }
  return async (server) => (await server.call(`rooms/${id}`, token)).standings[0].name;
}

async function tryServer() {
  copyFileSync(fixture("v2/server.db"), join(DATA, "server.db"));
  writeFileSync(join(DATA, "ports.json"), JSON.stringify({ usual: await freePort(), latest: 1 }));
  let server = await doubleClick();
  try {
    assert.match(await (await fetch(server.url)).text(), /<title>Kletka/);
    const second = await doubleClick();
    assert.deepEqual([second.url, await second.ended], [server.url, [0, null]]);
    assert.equal((await server.call("hosting", "", { isOpen: true })).isOpen, true);
    assert.equal((await server.call("hosting", "", { isOpen: false })).isOpen, false);
    const winnerAt = await playRoom(server);
    await server.stop();
    server = await doubleClick();
    assert.equal(await winnerAt(server), "Аня");
    const released = JSON.parse(readFileSync(fixture("v2/server-room.json"), "utf8"));
    assert.ok((await server.call(`rooms/${released.id}`, released.host)).standings.length > 1);
    assert.ok((await json("backup", join(TRIAL, "копия.db")))[0].games > 2);
  } finally {
    await server.stop();
  }
}

mkdirSync(DATA, { recursive: true });
try {
  await tryCommands();
  await tryServer();
  console.log("The download works.");
} finally {
  rmSync(TRIAL, { recursive: true, force: true });
}
