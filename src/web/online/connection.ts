import { signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import { hasCode, type KletkaError } from "../../core/errors.js";
import type { SocketMessage } from "../../wire/games.js";
import { apiUrl, ask, errorOf, gamePath, randomText, type SeatView } from "./api.js";

const PING_EVERY_MS = 15_000;
const PONG_WITHIN_MS = 5000;
const POLL_EVERY_MS = 3000;
const RETRY_AFTER_MS = 1000;
const RECONNECTING = { minReconnectionDelay: 300, maxReconnectionDelay: 4000, connectionTimeout: 8000 };

/** Asking again will not change these answers. */
const FINAL = ["no-such-game", "not-your-game", "damaged-game", "too-many-tabs"] as const;

/** One seat's line to its game. It outlives a restart of the server, a sleeping phone and a lost reply. */
export class Connection {
  readonly view = signal<SeatView | null>(null);
  /** `polling` means that requests get through but the socket does not. */
  readonly state = signal<"connecting" | "live" | "polling" | "lost">("connecting");
  readonly refusal = signal<KletkaError | null>(null);

  readonly #unanswered = signal(0);
  readonly #path: string;
  readonly #token: string;
  readonly #socket: ReconnectingSocket;
  readonly #closing = new AbortController();
  readonly #timers: readonly number[];
  #silence: number | undefined;
  /** The `seq` from which a move is on its way. */
  #movingFrom: number | null = null;

  constructor(id: string, token: string) {
    this.#path = gamePath(id);
    this.#token = token;
    const address = apiUrl(`${this.#path}/socket`).href.replace(/^http/, "ws");
    this.#socket = new ReconnectingSocket(address, [], RECONNECTING);
    this.#socket.onopen = () => this.#say({ type: "hello", token });
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#socket.onclose = () => this.#lose();
    this.#timers = [
      window.setInterval(() => this.#ping(), PING_EVERY_MS),
      window.setInterval(() => this.#poll(), POLL_EVERY_MS),
    ];
    // A phone that wakes up may hold a socket that died while it slept.
    const until = { signal: this.#closing.signal };
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), until);
    for (const change of ["online", "offline"]) addEventListener(change, () => this.#check(), until);
  }

  /** Whether an action is waiting for the connection to come back. */
  get isStuck(): boolean {
    return this.#unanswered.value > 0 && this.state.value === "lost";
  }

  /** A second tap is ignored until the game has moved on, which the socket may tell before the reply does. */
  async play(attempt: { readonly move: string } | { readonly grid: readonly string[] }): Promise<void> {
    const { seq } = this.view.peek()!;
    if (this.#movingFrom === seq) return;
    this.#movingFrom = seq;
    try {
      await this.act("moves", { key: randomText(), seq, ...attempt });
    } finally {
      if (this.#movingFrom === seq) this.#movingFrom = null;
    }
  }

  /** Sends the same request until it is answered, which is safe for every route. Rejects with a refusal. */
  async act(route: "moves" | "resign" | "claim" | "rematch", body: object = {}): Promise<void> {
    this.#unanswered.value++;
    try {
      while (!this.#closing.signal.aborted) {
        try {
          return this.#show(await ask(`${this.#path}/${route}`, this.#token, body));
        } catch (error) {
          if (hasCode(error, "server-unreachable", "stale-view")) this.#check();
          if (!hasCode(error, "server-unreachable")) throw error;
          await new Promise((resume) => setTimeout(resume, RETRY_AFTER_MS));
        }
      }
    } finally {
      this.#unanswered.value--;
    }
  }

  close(): void {
    this.#closing.abort();
    for (const timer of this.#timers) clearInterval(timer);
    clearTimeout(this.#silence);
    this.#socket.close();
  }

  #hear(message: SocketMessage<SeatView>): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
    if (message.type === "error") this.#refuse(errorOf(message.error));
    if (message.type !== "view") return;
    // A socket's first view is the truth even if it is older, as after the server was restored from a backup.
    const isFirst = this.state.peek() !== "live";
    if (isFirst || message.view.revision >= this.view.peek()!.revision) this.view.value = message.view;
    this.state.value = "live";
  }

  /** A reply may be overtaken by the socket's news. */
  #show(view: SeatView): void {
    if (this.state.peek() !== "live" || view.revision > this.view.peek()!.revision) this.view.value = view;
  }

  #say(message: object): void {
    this.#socket.send(JSON.stringify(message));
    this.#silence ??= window.setTimeout(() => {
      this.#lose();
      this.#socket.reconnect();
    }, PONG_WITHIN_MS);
  }

  #ping(): void {
    if (this.state.peek() === "live") this.#say({ type: "ping" });
  }

  #check(): void {
    this.#ping();
    void this.#poll();
  }

  async #poll(): Promise<void> {
    if (this.state.peek() === "live") return;
    const asked = this.view.peek();
    let state: "polling" | "lost" = "polling";
    try {
      const view = await ask<SeatView>(this.#path, this.#token);
      if (this.view.peek() === asked) this.#show(view);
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
    if (!hasCode(error, ...FINAL)) return;
    this.refusal.value = error;
    this.close();
  }
}
