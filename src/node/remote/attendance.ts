import { effect } from "@preact/signals-core";
import WebSocket from "ws";
import { Connection } from "../../client/connection.js";
import type { RemoteServer } from "../../client/remote-server.js";

/** A program answers at once, so without a socket its pace is how often it asks. */
const POLL_EVERY_MS = 1500;

/** Closes at once, where `ws` would keep the process for a goodbye, or throw if it had not opened yet. */
class AbruptSocket extends WebSocket {
  override close(): void {
    this.on("error", () => {}).terminate();
  }
}

/** Being at one game or in one room, for a program that waits for each view. */
export class Attendance<View extends object> {
  readonly #server: RemoteServer;
  readonly #path: string;
  readonly #token: string;
  readonly #line: Connection<View>;
  #seen: View | null = null;

  constructor(server: RemoteServer, path: string, token: string) {
    this.#server = server;
    this.#path = path;
    this.#token = token;
    this.#line = new Connection(server, path, token, { WebSocket: AbruptSocket, pollEveryMs: POLL_EVERY_MS });
  }

  /** The latest view. */
  async view(): Promise<View> {
    this.#seen = await this.#otherThan(null);
    return this.#seen;
  }

  /** Waits for a view after the one that was last returned. */
  async news(): Promise<void> {
    await this.#otherThan(this.#seen);
  }

  async post(route: string, body: object = {}): Promise<View> {
    this.#line.show(await this.#server.insist(`${this.#path}/${route}`, this.#token, body));
    return this.view();
  }

  leave(): void {
    this.#line.close();
  }

  #otherThan(old: View | null): Promise<View> {
    const { view, refusal } = this.#line;
    let stop: () => void;
    return new Promise<View>((resolve, reject) => {
      stop = effect(() => {
        if (refusal.value) reject(refusal.value);
        else if (view.value && view.value !== old) resolve(view.value);
      });
    }).finally(() => stop());
  }
}
