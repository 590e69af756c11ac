import { signal } from "@preact/signals-core";
import { hasCode, KletkaError } from "../core/errors.js";
import type { Refusal } from "../wire/games.js";

const REPLY_WITHIN_MS = 10_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2000;

export const gamePath = (id: string): string => `games/${encodeURIComponent(id)}`;

export const roomPath = (id: string): string => `rooms/${encodeURIComponent(id)}`;

/** The server's error as our own, so that it is worded in the reader's language and letters. */
export class ServerRefusal extends KletkaError {
  /** `status` is HTTP's. A socket has none. */
  constructor(
    { code, params, field }: Refusal,
    readonly status?: number,
  ) {
    super(code, params, field ? { field } : {});
  }
}

/** Whether the same request may do better in a moment. */
export const isPassing = (error: unknown): boolean =>
  hasCode(error, "server-unreachable", "too-many-requests", "not-saved", "cannot-open-data");

/** Whether this refusal means that the token will never open its game or room again. */
export const isGone = (error: unknown): error is KletkaError =>
  hasCode(error, "no-such-game", "not-your-game", "damaged-game", "no-such-room", "not-your-room", "damaged-room");

/** A Kletka server, as the page and `kletka join` see it. */
export class RemoteServer {
  /** Whether it answered when it was last tried. */
  readonly isUp = signal(true);

  /** `api` is the address that paths are added to. */
  constructor(readonly api: string) {}

  /** Gets, or with a body posts. */
  async send(path: string, token?: string, body?: object, patienceMs = REPLY_WITHIN_MS): Promise<Response | null> {
    return fetch(this.api + path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      // A token goes to this server, and to no other.
      redirect: "error",
      signal: AbortSignal.timeout(patienceMs),
    }).catch(() => null);
  }

  /** The reply's JSON. One that is not ours, such as a proxy's 502, counts as none. */
  async ask<T>(path: string, token?: string, body?: object, patienceMs?: number): Promise<T> {
    const response = await this.send(path, token, body, patienceMs);
    const reply = (await response?.json().catch(() => null)) as (T & { error?: Refusal }) | null | undefined;
    if (response?.ok && reply) {
      this.isUp.value = true;
      return reply;
    }
    const refusal = reply?.error?.params && new ServerRefusal(reply.error, response?.status);
    const error = refusal || new KletkaError("server-unreachable");
    this.isUp.value = !isPassing(error);
    throw error;
  }

  /** Asks until the server answers, through restarts and a lost network. The request must be safe to repeat. */
  async insist<T>(path: string, token: string, body?: object, onDelay?: (error: unknown) => void): Promise<T> {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        return await this.ask<T>(path, token, body);
      } catch (error) {
        if (!isPassing(error)) throw error;
        onDelay?.(error);
        await new Promise((resume) => setTimeout(resume, pause));
      }
    }
  }
}
