import { fileURLToPath } from "node:url";
import { startServer } from "../server/server.js";
import { SqliteStore } from "../server/store/sqlite-store.js";
import { hashOf } from "../server/support/secrets.js";
import { afterEveryFile } from "./clean-up.js";
import { scratchFolder } from "./cli.js";
import { clientOf, killServers, launchServer, seatAt } from "./server-process.js";

afterEveryFile(killServers);

const PAGE = fileURLToPath(new URL("../../dist/web", import.meta.url));

/** Time that passes only when a test says so. */
function handClock() {
  let now = 0;
  const timers = new Set();
  return {
    now: () => now,
    every(ms, tick) {
      const timer = { ms, tick, due: now + ms };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** With the server running. */
    advance(ms) {
      for (const end = now + ms; now < end; ) {
        now = Math.min(end, ...[...timers].map(({ due }) => Math.max(due, now)));
        for (const timer of [...timers].filter(({ due }) => due <= now)) {
          timer.due = now + timer.ms;
          timer.tick();
        }
      }
    },
    /** With the server stopped, or its laptop closed. */
    skip(ms) {
      now += ms;
    },
  };
}

const running = new Set();
afterEveryFile(() => Promise.all([...running].map((server) => server.stop())));

/** The real server in this process, on a clock that the test moves. */
export async function serverOnHandClock(options = {}, clock = handClock(), data = scratchFolder()) {
  const [troubles, expired] = [[], []];
  const started = await startServer({
    ...{ host: "127.0.0.1", port: 0, claimAfterMs: 600_000, expireAfterMs: Number.POSITIVE_INFINITY },
    ...{ dataFolder: data, clock, pageFolder: PAGE, onTrouble: (error) => troubles.push(error) },
    ...{ onExpired: (gone) => expired.push(gone), ...options },
  });
  const port = Number(new URL(started.url).port);
  const server = {
    ...clientOf(port),
    url: started.url,
    clock,
    data,
    troubles,
    expired,
    async stop() {
      running.delete(server);
      await started.close();
      server.hangUp();
    },
    async restart(downMs = 0) {
      await server.stop();
      clock.skip(downMs);
      Object.assign(server, await serverOnHandClock({ ...options, port }, clock, data));
    },
  };
  running.add(server);
  return server;
}

/** A server with an empty data folder of its own. It is killed when the test file ends. */
export const freshServer = (args = [], options = {}) => launchServer(scratchFolder(), { args, ...options });

/** Writes a game straight into a new store, with no referee, and starts a server on it. */
export async function seatsInStoredGame({ game, rules }, events) {
  const [id, tokens, data] = ["a-stored-one", ["first", "second"], scratchFolder()];
  const actions = [
    ...tokens.map((token) => ({ type: "sit", tokenHash: hashOf(token), name: "" })),
    ...events.map((event) => ({ type: "play", event, keyHash: "", moveHash: "" })),
  ];
  const log = actions.map((action, number) => ({ at: Date.now(), seat: number % 2, action }));
  const store = new SqliteStore(data);
  await store.create({ head: { id, game, rules, inviteHash: null, terms: {} }, log });
  store.close();
  const server = await launchServer(data);
  return tokens.map((token) => seatAt(server, id, token));
}
