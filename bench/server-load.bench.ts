import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom } from "../src/core/random.js";
import { seaScript, sendStep } from "../src/testing/server-games.js";
import { accepted, launchServer, seatAt, seatBoth } from "../src/testing/server-process.js";
import { leanClientOf } from "./lean-client.js";
import { scratch } from "./tools.js";

const TARGET = { games: 1000, p99: 100, megabytes: 400 };
/** Games and seconds of each stage. The first is the target's, and the rest look for the limit. */
const STAGES = [[1000, 30], ...[1500, 2000, 2500, 3000, 3500].map((games) => [games, 6])];
const GAMES_BY_ADDRESS = 20;
/** Games start up to this many moves in, since a view grows as its game goes on. */
const HEAD_START = 60;

const random = createRandom(1);
const scripts = Array.from({ length: 20 }, () => seaScript(random));
const usageFile = join(scratch, "usage.json");
const reportUsage = `import{writeFileSync as w}from"node:fs";process.on("SIGUSR2",()=>w(${JSON.stringify(usageFile)},JSON.stringify(process.resourceUsage())))`;
const server = await launchServer(join(scratch, "data"), {
  args: ["--trust-proxy"],
  nodeArgs: ["--import", `data:text/javascript,${encodeURIComponent(reportUsage)}`],
});

async function serverUsage(): Promise<{ cpuMs: number; megabytes: number }> {
  process.kill(server.pid, "SIGUSR2");
  await sleep(300);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usageFile, "utf8"));
  return { cpuMs: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
}

/**
 * A game in which each seat holds a socket and an HTTP connection, as a browser does. `play` makes its next move, and
 * gives the moment at which the opponent heard it.
 */
async function openTable(index: number): Promise<{ play(): Promise<number> }> {
  const script = scripts[index % scripts.length];
  const client = Math.floor(index / GAMES_BY_ADDRESS);
  const headers = { "x-forwarded-for": `127.1.${client >> 8}.${client & 255}` };
  const taken = await seatBoth(server, script.create, headers);
  const seats = taken.map(({ id, token }) => seatAt(leanClientOf(server.port), id, token, headers));
  let step = 0;
  const headStart = 2 + (index < TARGET.games ? random.int(HEAD_START) : 0);
  while (step < headStart) await accepted(sendStep(seats, script, step++));

  const awaited = seats.map(() => ({ seq: 0, hear: (_: number): void => {} }));
  const hearing = (seat: number, seq: number): Promise<number> =>
    new Promise((hear) => Object.assign(awaited[seat], { seq, hear }));
  const connected = seats.map((seat, number) => {
    seat.connect().on("message", (frame: Buffer) => {
      // Parsing whole views would make this process the bottleneck.
      const seq = Number(/"seq":(\d+)/.exec(frame.toString("latin1", 0, 80))![1]);
      if (seq >= awaited[number].seq) awaited[number].hear(performance.now());
    });
    return hearing(number, step);
  });
  await Promise.all(connected);
  return {
    async play() {
      const heard = hearing(1 - script.steps[step].seat, step + 1);
      const index = step++;
      // A connection that has idled for a minute may close just as it is used. The page sends the move again too.
      const { status } = await sendStep(seats, script, index).catch(() => sendStep(seats, script, index));
      if (status !== 200) throw new Error(`A move was answered with ${status}`);
      return heard;
    },
  };
}

/** Delays count from when a move was due, so falling behind cannot hide them. */
async function playFor(tables: readonly { play(): Promise<number> }[], seconds: number): Promise<number[]> {
  const start = performance.now() + 200;
  const delays: number[] = [];
  const playOne = async (table: { play(): Promise<number> }): Promise<void> => {
    const offset = random.float();
    for (let second = 0; second < seconds; second++) {
      const due = start + 1000 * (second + offset);
      await sleep(Math.max(due - performance.now(), 0));
      const sent = Math.min(due, performance.now());
      delays.push((await table.play()) - sent);
    }
  };
  await Promise.all(tables.map(playOne));
  return delays.sort((a, b) => a - b);
}

console.log("The server under load");
console.log("Classic Sea Battle on loopback, both seats connected, a move a second in each game, every move synced to");
console.log(`disk. A delay runs from when a move is due until the opponent's socket has it. The clients share this`);
console.log(
  `machine's ${cpus().length} cores with the server. CPU is the server's, as a share of one core; memory is its peak.`,
);
console.log("   games    moves  p50 ms  p99 ms  max ms   CPU %      MB");

const tables: { play(): Promise<number> }[] = [];
const verdicts: string[] = [];
for (const [games, seconds] of STAGES) {
  while (tables.length < games) {
    tables.push(...(await Promise.all(Array.from({ length: 100 }, (_, index) => openTable(tables.length + index)))));
  }
  const before = await serverUsage();
  const start = performance.now();
  const delays = await playFor(tables, seconds);
  const elapsed = performance.now() - start;
  const { cpuMs, megabytes } = await serverUsage();
  const [p50, p99, max] = [0.5, 0.99, 1].map((share) => delays[Math.ceil(share * delays.length) - 1]);
  const figures = [p50, p99, max, (100 * (cpuMs - before.cpuMs)) / elapsed, megabytes].map((value) => value.toFixed(1));
  console.log([games, delays.length, ...figures].map((cell) => String(cell).padStart(8)).join(""));

  if (games === TARGET.games) {
    const met = p99 < TARGET.p99 && megabytes < TARGET.megabytes;
    verdicts.push(
      `Target ${met ? "met" : "MISSED"}: ${games} games, p99 under ${TARGET.p99} ms, under ${TARGET.megabytes} MB.`,
    );
  }
  if (p99 >= TARGET.p99) {
    verdicts.push(`One process stopped coping at ${games} games: the p99 passed ${TARGET.p99} ms.`);
    break;
  }
  if (games === STAGES.at(-1)![0])
    verdicts.push(`One process still coped at ${games} games, the most that this tries.`);
}
console.log(verdicts.join("\n"));
await server.stop("SIGKILL");
