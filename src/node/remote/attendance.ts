import WebSocket from "ws";
import type { RemoteServer } from "./remote-server.js";

/** Without a socket, the server counts a player as present only if they ask every few seconds. */
const POLL_MS = 1500;
/** A socket can die without a word. */
const LONGEST_WAIT_MS = 20_000;

/** Being at one game or in one room. A socket shows the player as present and says when to look; without one, it polls. */
export class Attendance<View> {
  readonly #server: RemoteServer;
  readonly #path: string;
  readonly #token: string;
  #socket: WebSocket | null = null;
  #state: "opening" | "live" | "polling" = "opening";
  #hasNews = false;
  #wake = (): void => {};

  /** `path` is `games/ID` or `rooms/ID`. */
  constructor(server: RemoteServer, path: string, token: string) {
    this.#server = server;
    this.#path = path;
    this.#token = token;
  }

  view(): Promise<View> {
    this.#connect();
    this.#hasNews = false;
    return this.#server.insist(this.#path + (this.#state === "polling" ? "?present" : ""), this.#token);
  }

  post(route: string, body: object = {}): Promise<View> {
    return this.#server.insist(`${this.#path}/${route}`, this.#token, body);
  }

  /** Waits until the last view may be out of date. */
  async news(): Promise<void> {
    if (this.#hasNews) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      timer = setTimeout(resolve, this.#state === "live" ? LONGEST_WAIT_MS : POLL_MS);
    });
    clearTimeout(timer);
    if (this.#hasNews) return;
    if (this.#state !== "live") this.#state = "polling";
    // If the server has forgotten this socket, as after a sleep, writing to it shows that.
    else this.#socket?.ping();
  }

  /** For a place that is not being looked at, such as the room during a game. */
  async stayPresent(): Promise<void> {
    if (this.#state === "polling") await this.view();
  }

  leave(): void {
    this.#socket?.terminate();
  }

  #connect(): void {
    if (this.#socket) return;
    const address = `${this.#server.api.replace(/^http/, "ws")}${this.#path}/socket`;
    const socket = new WebSocket(address, { handshakeTimeout: LONGEST_WAIT_MS });
    this.#socket = socket;
    socket.on("open", () => socket.send(JSON.stringify({ type: "hello", token: this.#token })));
    socket.on("message", (message) => {
      // A refusal comes again in answer to the next request, where it can be handled.
      if (String(message).startsWith('{"type":"view"')) this.#hear("live");
    });
    socket.on("error", () => {});
    socket.on("close", () => {
      this.#socket = null;
      if (this.#state === "live") this.#hear("polling");
    });
  }

  #hear(state: "live" | "polling"): void {
    this.#state = state;
    this.#hasNews = true;
    this.#wake();
  }
}
