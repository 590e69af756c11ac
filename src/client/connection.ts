import { signal } from "@preact/signals-core";
import ReconnectingSocket from "partysocket/ws";
import { hasCode, type KletkaError } from "../core/errors.js";
import type { SocketMessage } from "../wire/games.js";
import type { BoardMessage } from "../wire/rooms.js";
import { isGone, type RemoteServer, ServerRefusal } from "./remote-server.js";

const PING_EVERY_MS = 15_000;
const PONG_WITHIN_MS = 5000;
const POLL_EVERY_MS = 3000;
const RECONNECTING = { minReconnectionDelay: 300, maxReconnectionDelay: 4000, connectionTimeout: 8000 };

type Timer = ReturnType<typeof setTimeout>;

/** Of two views of a game, the later has the larger revision. A room's views have none, and come in order by socket. */
const revisionOf = (view: object): number => ("revision" in view ? Number(view.revision) : 0);

export interface LineOptions {
  /** With this, a room sends its games' boards too. */
  readonly onBoard?: (message: BoardMessage) => void;
  /** The class of sockets, where the platform has none. */
  readonly WebSocket?: unknown;
  /** How often to ask while the socket is down. The server counts a viewer who asks as present. */
  readonly pollEveryMs?: number;
}

/** One viewer's line to a game or a room. It outlives a restart of the server and a sleeping phone. */
export class Connection<View extends object> {
  readonly view = signal<View | null>(null);
  /** `polling` means that requests get through but the socket does not. */
  readonly state = signal<"connecting" | "live" | "polling" | "lost">("connecting");
  readonly refusal = signal<KletkaError | null>(null);

  /** Aborted when the line is closed. */
  readonly closed: AbortSignal;

  readonly #server: RemoteServer;
  readonly #path: string;
  readonly #token: string;
  readonly #onBoard: ((message: BoardMessage) => void) | undefined;
  readonly #socket: ReconnectingSocket;
  readonly #closing = new AbortController();
  readonly #timers: readonly Timer[];
  #silence: Timer | undefined;
  /** The view that was on show when the socket said hello. */
  #greetedWith: View | null = null;

  /** `path` is a game's or a room's. */
  constructor(server: RemoteServer, path: string, token: string, options: LineOptions = {}) {
    const { onBoard, WebSocket, pollEveryMs = POLL_EVERY_MS } = options;
    this.closed = this.#closing.signal;
    this.#server = server;
    this.#path = path;
    this.#token = token;
    this.#onBoard = onBoard;
    const address = `${server.api.replace(/^http/, "ws")}${path}/socket`;
    this.#socket = new ReconnectingSocket(address, [], { ...RECONNECTING, WebSocket });
    this.#socket.onopen = () => {
      this.#greetedWith = this.view.peek();
      this.#say({ type: "hello", token, boards: onBoard && true });
    };
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#socket.onclose = () => this.#lose();
    this.#timers = [setInterval(() => this.#ping(), PING_EVERY_MS), setInterval(() => this.#poll(), pollEveryMs)];
  }

  /** Takes the view in a reply, unless the socket's news has overtaken it. */
  show(view: View): void {
    if (this.state.peek() !== "live" || revisionOf(view) > revisionOf(this.view.peek()!)) this.view.value = view;
  }

  /** Finds out now whether the line still works. */
  check(): void {
    this.#ping();
    void this.#poll();
  }

  close(): void {
    this.#closing.abort();
    for (const timer of this.#timers) clearInterval(timer);
    clearTimeout(this.#silence);
    this.#socket.close();
  }

  giveUp(reason: KletkaError): void {
    this.refusal.value = reason;
    this.close();
  }

  #hear(message: SocketMessage<View> | BoardMessage): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
    if (message.type === "error") this.#refuse(new ServerRefusal(message.error));
    if (message.type === "board") this.#onBoard?.(message);
    if (message.type !== "view") return;
    // A socket's first view is the truth even if it is older, as after the server was restored from a backup.
    // But a reply that has come since the hello may be newer still.
    const isFirst = this.state.peek() !== "live" && this.view.peek() === this.#greetedWith;
    if (isFirst || revisionOf(message.view) >= revisionOf(this.view.peek()!)) this.view.value = message.view;
    this.state.value = "live";
    this.#server.isUp.value = true;
  }

  #say(message: object): void {
    this.#socket.send(JSON.stringify(message));
    this.#silence ??= setTimeout(() => {
      this.#lose();
      this.#socket.reconnect();
    }, PONG_WITHIN_MS);
  }

  #ping(): void {
    if (this.state.peek() === "live" && !this.closed.aborted) this.#say({ type: "ping" });
  }

  async #poll(): Promise<void> {
    if (this.state.peek() === "live" || this.closed.aborted) return;
    const asked = this.view.peek();
    let state: "polling" | "lost" = "polling";
    try {
      const view = await this.#server.ask<View>(`${this.#path}?present${this.#onBoard ? "&boards" : ""}`, this.#token);
      if (this.view.peek() === asked) this.show(view);
    } catch (error) {
      this.#refuse(error);
      state = "lost";
    }
    if (this.state.peek() !== "live") this.state.value = state;
  }

  #lose(): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
    if (this.state.peek() === "live") this.state.value = "lost";
    // Behind a proxy that passes no sockets, the first view need not wait for the timer.
    else if (this.state.peek() === "connecting") void this.#poll();
  }

  #refuse(error: unknown): void {
    if (isGone(error) || hasCode(error, "too-many-tabs", "too-many-spectators")) this.giveUp(error);
  }
}
