import { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import * as z from "zod/mini";
import { KletkaError } from "../../core/errors.js";
import { parseJson } from "../../core/json.js";
import { checked } from "../../core/schema.js";
import type { SocketMessage } from "../../wire/games.js";
import type { Watcher } from "../support/audience.js";
import type { Clock } from "../support/clock.js";
import { SERVER_LIMITS } from "../support/limits.js";
import { RateLimit } from "../support/quota.js";
import type { Gate } from "./gate.js";
import { type OnTrouble, refusalOf, turnAway } from "./refusals.js";

const SOCKET_PATH = /^\/api\/(games|rooms)\/([^/?]+)\/socket(?:\?|$)/;
const HELLO_WITHIN_MS = 10_000;
const UNREAD_BYTES = 1024 * 1024;
const CLOSED_FOR_RESTART = 1012;
/** A refused socket closes with this plus the HTTP status. */
const CLOSED_BY_REFUSAL = 4000;

const clientMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("hello"), token: z.string(), boards: z.optional(z.boolean()) }),
  z.object({ type: z.literal("ping") }),
]);

export interface Hello {
  readonly token: string;
  /** In a room: send every game's boards too. */
  readonly boards?: boolean;
}

/** Starts sending news of a game or a room to `watcher`, and gives the function that stops it. */
export type Follow = (id: string, hello: Hello, watcher: Watcher) => Promise<() => void>;

interface SocketServices {
  readonly gate: Gate;
  readonly clock: Clock;
  readonly onTrouble: OnTrouble;
  readonly follow: Readonly<Record<string, Follow>>;
}

/** Node hands every offer of an upgrade to the sockets. Java's client offers HTTP/2 on each request, and is ignored. */
export class WebSocketOnlyRequest extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(_: boolean) {}
}

/** Sends each viewer its view whenever a game or a room changes. The token comes in a message, since URLs end up in logs. */
export class Sockets {
  readonly #services: SocketServices;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: SERVER_LIMITS.messageBytes });
  readonly #silent = new WeakSet<WebSocket>();
  readonly #messages = new RateLimit<WebSocket>(SERVER_LIMITS.messagesBySocket);

  constructor(services: SocketServices) {
    this.#services = services;
  }

  upgrade(request: IncomingMessage, connection: Duplex, head: Buffer): void {
    try {
      const [, kind = "", id] = SOCKET_PATH.exec(request.url ?? "") ?? [];
      if (!id) throw new KletkaError("no-such-route");
      this.#services.gate.admitSocket(request);
      this.#server.handleUpgrade(request, connection, head, (socket) => this.#serve(socket, request, kind, id));
    } catch (error) {
      turnAway(connection, refusalOf(error, request, this.#services.onTrouble));
    }
  }

  /** Drops the sockets that did not answer the last round, such as those of phones that fell asleep. */
  heartbeat(): void {
    this.#messages.forgetFull(this.#services.clock.now());
    for (const socket of this.#server.clients) {
      if (this.#silent.has(socket)) socket.terminate();
      else socket.ping();
      this.#silent.add(socket);
    }
  }

  close(): void {
    this.#server.close();
    for (const socket of this.#server.clients) socket.close(CLOSED_FOR_RESTART);
  }

  terminate(): void {
    for (const socket of this.#server.clients) socket.terminate();
  }

  #serve(socket: WebSocket, request: IncomingMessage, kind: string, id: string): void {
    const { follow, clock, onTrouble } = this.#services;
    const isOpen = (): boolean => socket.readyState === socket.OPEN;
    const dismiss = (thrown: unknown): void => {
      const { status, error } = refusalOf(thrown, request, onTrouble);
      send(socket, JSON.stringify({ type: "error", error } satisfies SocketMessage<never>));
      socket.close(CLOSED_BY_REFUSAL + status);
    };
    const watcher = { send: (message: string): void => send(socket, message), dismiss };
    const impatience = setTimeout(() => dismiss(new KletkaError("no-token")), HELLO_WITHIN_MS);
    let greeted = false;

    const hear = async (text: string): Promise<void> => {
      const seconds = this.#messages.take(socket, clock.now());
      if (seconds > 0) throw new KletkaError("too-many-requests", { seconds });
      const message = checked(clientMessage, parseJson(text));
      if (message.type === "ping") return send(socket, JSON.stringify({ type: "pong" } satisfies SocketMessage<never>));
      if (greeted) return;
      greeted = true;
      clearTimeout(impatience);
      const stop = await follow[kind]!(id, message, watcher);
      if (isOpen()) socket.once("close", stop);
      else stop();
    };

    socket.on("message", (data) => isOpen() && hear(String(data)).catch(dismiss));
    socket.on("pong", () => this.#silent.delete(socket));
    socket.on("close", () => clearTimeout(impatience));
    // After a bad or oversized frame, ws closes the socket itself with the fitting code.
    socket.on("error", () => {});
  }
}

/** A client that does not read is dropped. It loses nothing, since a new socket starts with the whole view. */
function send(socket: WebSocket, message: string): void {
  if (socket.bufferedAmount > UNREAD_BYTES) socket.terminate();
  else if (socket.readyState === socket.OPEN) socket.send(message);
}
