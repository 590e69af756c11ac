// What the load benchmarks share: a server whose usage can be read, games played against it, and a table of delays.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom } from "../src/core/random.js";
import { seaScript, sendStep } from "../src/testing/server-games.js";
import { accepted, launchServer, seatAt, seatBoth } from "../src/testing/server-process.js";
import { leanClientOf, leanSocket } from "./lean-client.js";
import { scratch } from "./tools.js";

/** Games start up to this many moves in, since a view grows as its game goes on. */
export const HEAD_START = 60;

export const random = createRandom(1);
const scripts = Array.from({ length: 20 }, () => seaScript(random));

const usageFile = join(scratch, "usage.json");
const reportUsage = `import{writeFileSync as w}from"node:fs";process.on("SIGUSR2",()=>w(${JSON.stringify(usageFile)},JSON.stringify(process.resourceUsage())))`;

export type LoadedServer = Awaited<ReturnType<typeof launchServer>>;

export function startLoadedServer(
  name: string,
  nodeArgs: readonly string[] = [],
  entry?: string,
): Promise<LoadedServer> {
  return launchServer(join(scratch, name), {
    entry,
    args: ["--trust-proxy"],
    nodeArgs: [...nodeArgs, "--import", `data:text/javascript,${encodeURIComponent(reportUsage)}`],
  });
}

/** The size of the reply to each move of a game, by its number. */
export async function viewBytesOf(server: LoadedServer): Promise<number[]> {
  const seats = await seatBoth(server, { game: "sea" });
  const sizes = [(await seats[0].get()).bytes.length];
  for (let step = 0; step < scripts[0].steps.length - 1; step++) {
    sizes.push((await sendStep(seats, scripts[0], step)).bytes.length);
  }
  return sizes;
}

/** The baseline, with views of the sizes given. */
export function startBareServer(name: string, viewBytes: readonly number[]): Promise<LoadedServer> {
  process.env.VIEW_BYTES = JSON.stringify(viewBytes);
  return startLoadedServer(name, ["--import", "tsx"], join(import.meta.dirname, "baselines/bare-server.ts"));
}

/** Each class, or each 20 games, stands behind an address of its own. */
export const clientHeaders = (client: number) => ({ "x-forwarded-for": `127.1.${client >> 8}.${client & 255}` });

export interface LoadedGame {
  /** Makes the next move, and gives the moment at which the opponent heard it. */
  play(): Promise<number>;
  resign(): Promise<void>;
}

/** Both seats place their fleets, and each holds a socket and an HTTP connection, as a browser does. */
export async function sitDown(
  server: LoadedServer,
  id: string,
  tokens: readonly string[],
  headers: Record<string, string>,
  headStart: number,
): Promise<LoadedGame> {
  const script = random.pick(scripts);
  const clients = tokens.map(() => leanClientOf(server.port));
  const seats = tokens.map((token, seat) => seatAt(clients[seat], id, token, headers));
  let step = 0;
  while (step < 2 + headStart) await accepted(sendStep(seats, script, step++));

  const awaited = seats.map(() => ({ seq: 0, hear: (_: number): void => {} }));
  const hearing = (seat: number, seq: number): Promise<number> =>
    new Promise((hear) => Object.assign(awaited[seat], { seq, hear }));
  const sockets = tokens.map((token, seat) =>
    leanSocket(server.port, `games/${id}`, { token }, headers, (start) => {
      if (Number(/"seq":(\d+)/.exec(start)![1]) >= awaited[seat].seq) awaited[seat].hear(performance.now());
    }),
  );
  await Promise.all(seats.map((_, seat) => hearing(seat, step)));
  return {
    async play() {
      const heard = hearing(1 - script.steps[step].seat, step + 1);
      const index = step++;
      // A connection that has idled for a minute may close just as it is used. The page sends the move again too.
      await accepted(sendStep(seats, script, index).catch(() => sendStep(seats, script, index)));
      return heard;
    },
    async resign() {
      await accepted(seats[0].post("resign", {}));
      for (const line of [...sockets, ...clients]) line.close();
    },
  };
}

/** A move a second until `end`. Delays count from when a move was due, so falling behind cannot hide them. */
export async function playUntil(game: LoadedGame, end: number, delays: number[]): Promise<void> {
  for (let due = performance.now() + 1000 * random.float(); due < end; due += 1000) {
    await sleep(Math.max(due - performance.now(), 0));
    const sent = Math.min(due, performance.now());
    delays.push((await game.play()) - sent);
  }
}

export const COLUMNS = "server    games   moves  p50 ms  p99 ms  max ms   CPU %  µs/move      MB";

async function usageOf(server: LoadedServer): Promise<{ cpuMs: number; megabytes: number }> {
  writeFileSync(usageFile, "");
  process.kill(server.pid, "SIGUSR2");
  do await sleep(100);
  while (readFileSync(usageFile).length === 0);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usageFile, "utf8"));
  return { cpuMs: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
}

/** Runs `play` for so many seconds, prints a row under `COLUMNS`, and gives the server's microseconds for a move. */
export async function measure(
  name: string,
  server: LoadedServer,
  games: number,
  seconds: number,
  play: (end: number, delays: number[]) => Promise<unknown>,
): Promise<number> {
  const before = await usageOf(server);
  const [start, delays] = [performance.now(), [] as number[]];
  await play(start + 1000 * seconds, delays);
  const elapsed = performance.now() - start;
  const { cpuMs, megabytes } = await usageOf(server);
  delays.sort((a, b) => a - b);
  const [p50, p99, max] = [0.5, 0.99, 1].map((share) => delays[Math.ceil(share * delays.length) - 1]);
  const used = cpuMs - before.cpuMs;
  const figures = [p50, p99, max, (100 * used) / elapsed, (1000 * used) / delays.length, megabytes];
  console.log(
    name.padEnd(7) +
      [games, delays.length, ...figures.map((value) => value.toFixed(1))]
        .map((cell) => String(cell).padStart(8))
        .join(""),
  );
  return (1000 * used) / delays.length;
}
