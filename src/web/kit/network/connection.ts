import { signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import { hasCode, type KletkaError } from "../../../core/errors.js";
import type { SocketMessage } from "../../../wire/games.js";
import type { BoardMessage } from "../../../wire/rooms.js";
import { apiUrl, ask, errorOf } from "./api.js";

const PING_EVERY_MS = 15_000;
const PONG_WITHIN_MS = 5000;
const POLL_EVERY_MS = 3000;
const RECONNECTING = { minReconnectionDelay: 300, maxReconnectionDelay: 4000, connectionTimeout: 8000 };

/** Whether this refusal means that the token will never open its game or room again. */
export const isGone = (error: unknown): error is KletkaError =>
  hasCode(error, "no-such-game", "not-your-game", "damaged-game", "no-such-room", "not-your-room", "damaged-room");

/** Of two views of a game, the later has the larger revision. A room's views have none, and come in order by socket. */
const revisionOf = (view: object): number => ("revision" in view ? Number(view.revision) : 0);

/** One viewer's line to a game or a room. It outlives a restart of the server and a sleeping phone. */
export class Connection<View extends object> {
  readonly view = signal<View | null>(null);
  /** `polling` means that requests get through but the socket does not. */
  readonly state = signal<"connecting" | "live" | "polling" | "lost">("connecting");
  readonly refusal = signal<KletkaError | null>(null);

  readonly #path: string;
  readonly #token: string;
  readonly #onBoard: ((message: BoardMessage) => void) | undefined;
  readonly #socket: ReconnectingSocket;
  readonly #closing = new AbortController();
  readonly #timers: readonly number[];
  #silence: number | undefined;

  /** With `onBoard`, a room sends its games' boards too. */
  constructor(path: string, token: string, onBoard?: (message: BoardMessage) => void) {
    this.#path = path;
    this.#token = token;
    this.#onBoard = onBoard;
    const address = apiUrl(`${path}/socket`).href.replace(/^http/, "ws");
    this.#socket = new ReconnectingSocket(address, [], RECONNECTING);
    this.#socket.onopen = () => this.#say({ type: "hello", token, boards: onBoard && true });
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#socket.onclose = () => this.#lose();
    this.#timers = [
      window.setInterval(() => this.#ping(), PING_EVERY_MS),
      window.setInterval(() => this.#poll(), POLL_EVERY_MS),
    ];
    // A phone that wakes up may hold a socket that died while it slept.
    const until = { signal: this.#closing.signal };
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), until);
    for (const change of ["online", "offline"]) addEventListener(change, () => this.check(), until);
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

  #hear(message: SocketMessage<View> | BoardMessage): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
    if (message.type === "error") this.#refuse(errorOf(message.error));
    if (message.type === "board") this.#onBoard?.(message);
    if (message.type !== "view") return;
    // A socket's first view is the truth even if it is older, as after the server was restored from a backup.
    const isFirst = this.state.peek() !== "live";
    if (isFirst || revisionOf(message.view) >= revisionOf(this.view.peek()!)) this.view.value = message.view;
    this.state.value = "live";
  }

  #say(message: object): void {
    this.#socket.send(JSON.stringify(message));
    this.#silence ??= window.setTimeout(() => {
      this.#lose();
      this.#socket.reconnect();
    }, PONG_WITHIN_MS);
  }

  #ping(): void {
    if (this.state.peek() === "live" && !this.#closing.signal.aborted) this.#say({ type: "ping" });
  }

  async #poll(): Promise<void> {
    if (this.state.peek() === "live" || this.#closing.signal.aborted) return;
    const asked = this.view.peek();
    let state: "polling" | "lost" = "polling";
    try {
      const view = await ask<View>(`${this.#path}?present${this.#onBoard ? "&boards" : ""}`, this.#token);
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
  }

  #refuse(error: unknown): void {
    if (!isGone(error) && !hasCode(error, "too-many-tabs", "too-many-spectators")) return;
    this.refusal.value = error;
    this.close();
  }
}
