import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { excerpt, KletkaError } from "../core/errors.js";
import { systemCode } from "../node/files.js";
import type { ServerInfo } from "../wire/games.js";
import { Lobby } from "./games/lobby.js";
import { createApp, type Services } from "./games/routes.js";
import { type Addresses, addressesOf } from "./http/addresses.js";
import { Gate } from "./http/gate.js";
import { type OnTrouble, refusalOf, turnAway } from "./http/refusals.js";
import { Sockets, WebSocketOnlyRequest } from "./http/sockets.js";
import { SqliteStore } from "./store/sqlite-store.js";
import type { Store } from "./store/store.js";

const PAGE_FOLDER = fileURLToPath(new URL("../web", import.meta.url));

const TICK_MS = 1000;
const HEARTBEAT_MS = 25_000;
const EXPIRY_CHECK_MS = 3_600_000;
const SHUTDOWN_GRACE_MS = 1000;
const HTTP_TIMEOUTS = {
  headersTimeout: 15_000,
  requestTimeout: 30_000,
  connectionsCheckingInterval: 5000,
  // Longer than a proxy's usual minute, so that it never reuses a connection just as we close it.
  keepAliveTimeout: 65_000,
};
/** Room for every client of a busy server to come back at once after a restart. */
const BACKLOG = 4096;

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly dataFolder: string;
  /** Either time may be infinite. */
  readonly claimAfterMs: number;
  readonly expireAfterMs: number;
  readonly publicUrl: string | undefined;
  readonly trustProxy: boolean;
  readonly onTrouble: OnTrouble;
}

export interface RunningServer extends Addresses {
  /** Answers the requests in hand, closes the sockets and leaves the database as one file. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { claimAfterMs, expireAfterMs, onTrouble } = options;
  // The port comes first, since "already running" is more useful to hear than "the folder is taken".
  const server = await listen(options);
  const { address, port } = server.address() as AddressInfo;
  const lobby = new Lobby({ store: openStore(server, options.dataFolder), claimAfterMs, openedAt: Date.now() });
  const services: Services = { lobby, gate: new Gate(options.trustProxy), onTrouble };
  const sockets = new Sockets(services);
  const app = createApp(services, PAGE_FOLDER, () => infoOf(options, addressesOf(address, port)));

  server.on("request", getRequestListener(app.fetch));
  server.on("upgrade", (request, connection, head) => sockets.upgrade(request, connection, head));
  server.on("error", onTrouble);
  guardConnections(server, services);

  const expire = (): Promise<void> => lobby.expire(Math.max(Date.now() - expireAfterMs, 0)).catch(onTrouble);
  const timers = [
    setInterval(() => lobby.tick(), TICK_MS),
    setInterval(() => sockets.heartbeat(), HEARTBEAT_MS),
    setInterval(() => services.gate.tidy(), HEARTBEAT_MS),
    setInterval(expire, Math.min(expireAfterMs, EXPIRY_CHECK_MS)),
  ];
  void expire();

  return {
    ...addressesOf(address, port),
    async close(): Promise<void> {
      for (const timer of timers) clearInterval(timer);
      await hangUp(server, sockets);
      await lobby.close();
    },
  };
}

async function listen({ host, port }: ServerOptions): Promise<Server> {
  const server = createServer({ ...HTTP_TIMEOUTS, IncomingMessage: WebSocketOnlyRequest });
  server.listen({ host, port, backlog: BACKLOG });
  try {
    await once(server, "listening");
    return server;
  } catch (error) {
    const reason = systemCode(error);
    if (reason === "EADDRINUSE") throw new KletkaError("port-in-use", { port: String(port) });
    throw new KletkaError("cannot-listen", { host: excerpt(host), port: String(port), reason });
  }
}

function openStore(server: Server, folder: string): Store {
  try {
    return new SqliteStore(folder);
  } catch (error) {
    server.close();
    throw error;
  }
}

/** Puts the gate in front of Node's own listener, so that a refused connection is never parsed. */
function guardConnections(server: Server, { gate, onTrouble }: Services): void {
  const listeners = server.listeners("connection");
  server.removeAllListeners("connection").on("connection", (connection: Socket) => {
    if (gate.admitsConnection(connection)) for (const listener of listeners) listener.call(server, connection);
    else turnAway(connection, refusalOf(new KletkaError("too-many-connections"), null, onTrouble));
  });
}

function infoOf({ publicUrl, claimAfterMs, expireAfterMs }: ServerOptions, { networkUrls }: Addresses): ServerInfo {
  const seconds = (ms: number): number | null => (Number.isFinite(ms) ? ms / 1000 : null);
  return {
    sharedUrl: publicUrl ?? networkUrls[0] ?? null,
    isPublic: publicUrl !== undefined,
    claimAfter: seconds(claimAfterMs),
    expireAfter: seconds(expireAfterMs),
  };
}

async function hangUp(server: Server, sockets: Sockets): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  sockets.close();
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => {
    sockets.terminate();
    server.closeAllConnections();
  }, SHUTDOWN_GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}
