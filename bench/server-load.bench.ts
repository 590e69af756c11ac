import { cpus } from "node:os";
import { COLUMNS, type LoadedGame, P99_TARGET_MS, startLoadedServer } from "./load.js";
import { loadGames } from "./load-games.js";
import { loadRooms } from "./load-rooms.js";

const [ROOMS, PUPILS] = [25, 40];
const MEGABYTES_AT_1000 = 400;
/** Games and seconds of each stage. */
const STAGES = [
  [1000, 20],
  [2000, 10],
  [2500, 10],
  [3000, 20],
  [3500, 10],
  [4000, 10],
];
const AIM = 3000;

const verdict = (isMet: boolean, target: string): void => console.log(`Target ${isMet ? "met" : "MISSED"}: ${target}.`);

console.log(`The server under load
Classic Sea Battle on loopback, both seats connected, a move a second in each game, every move synced to
disk. A delay runs from when a move is due until the opponent's socket has it. The clients share this
machine's ${cpus().length} cores with the server. CPU is the server's, as a share of one core; memory is its peak.`);

console.log(
  `\n${ROOMS} rooms of ${PUPILS}, with clocks and a projector each. Each room also ends a round and starts the next.`,
);
console.log(COLUMNS);
const club = await startLoadedServer("rooms");
const { p99, boards } = await loadRooms(club, ROOMS, PUPILS, 40);
console.log(`The projectors were sent ${boards} boards.`);
verdict(p99 < P99_TARGET_MS && boards > 0, `p99 under ${P99_TARGET_MS} ms`);
await club.stop("SIGKILL");

console.log(`\nGames by link\n${COLUMNS}`);
const server = await startLoadedServer("games");
const games: LoadedGame[] = [];
let coped = 0;
let isLean = false;
for (const [count, seconds] of STAGES) {
  const { p99, megabytes } = await loadGames(server, games, count, seconds);
  if (p99 >= P99_TARGET_MS) break;
  if (coped === 0) isLean = megabytes < MEGABYTES_AT_1000;
  coped = count;
}
verdict(isLean, `1000 games, p99 under ${P99_TARGET_MS} ms, under ${MEGABYTES_AT_1000} MB`);
verdict(coped >= AIM, `${AIM} games, p99 under ${P99_TARGET_MS} ms. One process coped with ${coped}`);
await server.stop("SIGKILL");
