import { cpus } from "node:os";
import { sumOf } from "../src/core/sum.js";
import { COLUMNS, startBareServer, startLoadedServer, viewBytesOf } from "./load.js";
import { loadGames } from "./load-games.js";
import { loadRooms } from "./load-rooms.js";

/** `LOAD=0.2` plays a fifth as many games, for a machine that could not keep up with all. */
const SHARE = Number(process.env.LOAD ?? 1);
const [GAMES, ROOMS, PUPILS] = [Math.round(1000 * SHARE), Math.round(25 * SHARE), 40];
const [TURNS, SECONDS] = [3, 7];

function verdict(name: string, ours: readonly number[], bare: readonly number[], target: number): void {
  const [mine, theirs] = [ours, bare].map((runs) => sumOf(runs) / runs.length);
  const ratio = mine / theirs;
  const outcome = `Target of ${target}x ${ratio <= target ? "met" : "MISSED"}`;
  console.log(`${name}: ${mine.toFixed(0)} µs a move against ${theirs.toFixed(0)}, ${ratio.toFixed(2)}x. ${outcome}.`);
}

console.log(`The server under load, against a bare server that only syncs each move and sends views of the same size
Classic Sea Battle on loopback, both seats connected, a move a second in each game. A delay runs from
when a move is due until the opponent's socket has it. The clients share this machine's ${cpus().length} cores with
the server. CPU is the server's, as a share of one core; memory is its peak.

Games by link. The servers take turns.
${COLUMNS}`);
const server = await startLoadedServer("games");
const viewBytes = await viewBytesOf(server);
const bare = await startBareServer("bare", viewBytes);
const sides = [await loadGames("bare", bare, GAMES), await loadGames("kletka", server, GAMES)];
const costs: number[][] = [[], []];
for (let turn = 0; turn < TURNS; turn++)
  for (const [side, play] of sides.entries()) costs[side].push(await play(SECONDS));
verdict("Games by link", costs[1], costs[0], 1.6);
await Promise.all([server, bare].map((one) => one.stop("SIGKILL")));

console.log(`
${ROOMS} rooms of ${PUPILS}, with clocks and a projector each. Each room also ends a round and starts the next.
The bare server plays as many games, before and after.
${COLUMNS}`);
const [club, bareClub] = [await startLoadedServer("rooms"), await startBareServer("bare-rooms", viewBytes)];
const playBare = await loadGames("bare", bareClub, (ROOMS * PUPILS) / 2);
const before = await playBare(2 * SECONDS);
const inRooms = await loadRooms(club, ROOMS, PUPILS, 40);
await club.stop("SIGKILL");
verdict("Rooms", [inRooms], [before, await playBare(2 * SECONDS)], 3);
await bareClub.stop("SIGKILL");
