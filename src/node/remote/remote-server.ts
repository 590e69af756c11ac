import { setTimeout as sleep } from "node:timers/promises";
import { KletkaError } from "../../core/errors.js";
import type { Refusal } from "../../wire/games.js";

const REPLY_WITHIN_MS = 15_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;

/** The server's own error, with its HTTP status. */
export class ServerRefusal extends KletkaError {
  constructor(
    readonly status: number,
    { code, params, field }: Refusal,
  ) {
    super(code, params, { field });
  }
}

/** A Kletka server, as a player's program sees it. */
export class RemoteServer {
  readonly api: string;
  readonly #onLink: (isUp: boolean) => void;
  #isUp = true;

  /** `onLink` hears when the server is lost, and when it is back. */
  constructor(api: string, onLink: (isUp: boolean) => void) {
    this.api = api;
    this.#onLink = onLink;
  }

  /** Gets, or with a body posts. A reply that is not ours, such as a proxy's, counts as none. */
  async ask<T>(path: string, token?: string, body?: object): Promise<T> {
    const response = await fetch(this.api + path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      // A token goes to the server that the link names, and to no other.
      redirect: "error",
      signal: AbortSignal.timeout(REPLY_WITHIN_MS),
    }).catch(() => null);
    const reply = (await response?.json().catch(() => null)) as (T & { error?: Refusal }) | null | undefined;
    if (response?.ok && reply) return reply;
    if (response && reply?.error?.params) throw new ServerRefusal(response.status, reply.error);
    throw new KletkaError("server-unreachable");
  }

  /** Asks until the server answers, through restarts and a lost network. The request must be safe to repeat. */
  async insist<T>(path: string, token: string, body?: object): Promise<T> {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        const reply = await this.ask<T>(path, token, body);
        this.#noteLink(true);
        return reply;
      } catch (error) {
        if (error instanceof ServerRefusal && ![429, 503].includes(error.status)) throw error;
        this.#noteLink(false);
        await sleep(pause);
      }
    }
  }

  #noteLink(isUp: boolean): void {
    if (isUp !== this.#isUp) this.#onLink(isUp);
    this.#isUp = isUp;
  }
}
