import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { excerpt, hasCode, KletkaError } from "../core/errors.js";
import { systemCode } from "../node/files.js";
import type { ServerInfo } from "../wire/games.js";
import { onlineApi, refusingApi } from "./api.js";
import type { ExpiryOptions } from "./expiry.js";
import { Hosting } from "./hosting.js";
import { type Addresses, addressesOf } from "./http/addresses.js";
import { createApp } from "./http/app.js";
import { Gate } from "./http/gate.js";
import { moveLane } from "./http/move-lane.js";
import { type OnTrouble, refusalOf, turnAway } from "./http/refusals.js";
import { Sockets, WebSocketOnlyRequest } from "./http/sockets.js";
import { SqliteStore } from "./store/sqlite-store.js";
import type { Store } from "./store/store.js";
import { type Clock, systemClock } from "./support/clock.js";

const PAGE_FOLDER = fileURLToPath(new URL("../web", import.meta.url));

const HEARTBEAT_MS = 25_000;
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

export interface ServerOptions extends ExpiryOptions {
  readonly host: string;
  readonly port: number;
  readonly dataFolder: string;
  /** It may be infinite. */
  readonly claimAfterMs: number;
  readonly publicUrl: string | undefined;
  readonly trustProxy: boolean;
  readonly onTrouble: OnTrouble;
  /** Gives this computer's browser the switches of `Hosting`, and hears its "stop". The host must be 127.0.0.1. */
  readonly onStop?: () => void;
  readonly clock?: Clock;
  /** The built page, if it is not beside the built server. */
  readonly pageFolder?: string;
}

export interface RunningServer extends Addresses {
  /** Why only the page is served, if so. */
  readonly offline: KletkaError | null;
  /** Answers the requests in hand, closes the sockets and leaves the database as one file. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { clock = systemClock, pageFolder = PAGE_FOLDER, onTrouble } = options;
  // The port comes first, since "already running" is more useful to hear than "the folder is taken".
  const server = await listen(options);
  const { address, port } = server.address() as AddressInfo;
  const store = openStore(server, options.dataFolder);
  const gate = new Gate(options, clock);
  const hosting = options.onStop && new Hosting(server, options.onStop);
  const info = (request: IncomingMessage): ServerInfo => ({
    ...infoOf(options, hosting?.addresses() ?? addressesOf(address, port)),
    hosting: hosting?.stateFor(request),
  });
  const api = store instanceof KletkaError ? refusingApi(store) : onlineApi({ ...options, store, clock, gate, info });
  if (hosting) api.routes.route("/hosting", hosting.routes());
  const sockets = new Sockets({ gate, clock, onTrouble, follow: api.follow });

  const app = getRequestListener(createApp(api.routes, pageFolder, gate, onTrouble).fetch);
  server.on("request", moveLane(api, gate, onTrouble, app));
  server.on("upgrade", (request, connection, head) => sockets.upgrade(request, connection, head));
  server.on("error", onTrouble);
  guardConnections(server, gate, onTrouble);
  // A socket's answer to a ping takes real time, whatever the clock says.
  const stopHeartbeat = systemClock.every(HEARTBEAT_MS, () => {
    sockets.heartbeat();
    gate.tidy();
  });

  return {
    ...addressesOf(address, port),
    offline: store instanceof KletkaError ? store : null,
    async close(): Promise<void> {
      stopHeartbeat();
      await hangUp(server, sockets);
      await api.close();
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

function openStore(server: Server, folder: string): Store | KletkaError {
  try {
    return new SqliteStore(folder);
  } catch (error) {
    if (hasCode(error, "no-database")) return error;
    server.close();
    throw error;
  }
}

/** Puts the gate in front of Node's own listener, so that a refused connection is never parsed. */
function guardConnections(server: Server, gate: Gate, onTrouble: OnTrouble): void {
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
