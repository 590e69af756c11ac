import type { IncomingMessage } from "node:http";
import { isIP, type Socket } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { KletkaError } from "../../core/errors.js";
import type { Clock } from "../support/clock.js";
import { SERVER_LIMITS } from "../support/limits.js";
import { Queues } from "../support/queues.js";
import { Headcount, RateLimit } from "../support/quota.js";
import { checkOrigin } from "./origin.js";

export interface Proxying {
  readonly trustProxy: boolean;
  readonly publicUrl: string | undefined;
}

/** Holds each client address to its limits. */
export class Gate {
  readonly #trustProxy: boolean;
  readonly #publicUrl: string | undefined;
  readonly #clock: Clock;
  readonly #requests = new RateLimit(SERVER_LIMITS.requestsByAddress);
  readonly #newGames = new RateLimit(SERVER_LIMITS.newGamesByAddress);
  readonly #fleets = new RateLimit(SERVER_LIMITS.fleetsByAddress);
  readonly #roomGames = new RateLimit(SERVER_LIMITS.roomGamesByAddress);
  readonly #wrongCodes = new RateLimit(SERVER_LIMITS.wrongCodesByAddress);
  readonly #sockets = new Headcount(SERVER_LIMITS.socketsByAddress);
  readonly #connections = new Headcount(SERVER_LIMITS.connectionsByAddress);
  readonly #everyone = new Headcount(SERVER_LIMITS.connections);
  readonly #costly = new Queues();

  constructor({ trustProxy, publicUrl }: Proxying, clock: Clock) {
    this.#trustProxy = trustProxy;
    this.#publicUrl = publicUrl;
    this.#clock = clock;
  }

  /** Behind a proxy every connection is the proxy's own, so only their total is limited. */
  admitsConnection(connection: Socket): boolean {
    if (!this.#trustProxy && !this.#connections.admit(clientKey(connection.remoteAddress), connection)) return false;
    return this.#everyone.admit("", connection);
  }

  admitSocket(request: IncomingMessage): void {
    this.admitRequest(request);
    if (!this.#sockets.admit(this.#clientOf(request), request.socket)) throw new KletkaError("too-many-connections");
  }

  admitRequest(request: IncomingMessage): void {
    checkOrigin(request.headers, this.#publicUrl);
    const seconds = this.#requests.take(this.#clientOf(request), this.#clock.now());
    if (seconds > 0) throw new KletkaError("too-many-requests", { seconds });
  }

  async admitNewGame(request: IncomingMessage): Promise<void> {
    const client = this.#clientOf(request);
    const seconds = this.#newGames.take(client, this.#clock.now());
    if (seconds > 0) throw new KletkaError("too-many-games", { seconds });
    await this.#pace(client);
  }

  async admitFleet(request: IncomingMessage): Promise<void> {
    const client = this.#clientOf(request);
    const seconds = this.#fleets.take(client, this.#clock.now());
    if (seconds > 0) throw new KletkaError("too-many-requests", { seconds });
    await this.#pace(client);
  }

  admitRoomGames(request: IncomingMessage, count: number): void {
    const seconds = this.#roomGames.take(this.#clientOf(request), this.#clock.now(), count);
    if (seconds > 0) throw new KletkaError("too-many-games", { seconds });
  }

  /** What a short code opens. After too many wrong ones the right one is refused too, or guessing could go on. */
  guess<T>(request: IncomingMessage, open: () => T | undefined): T {
    const [client, now] = [this.#clientOf(request), this.#clock.now()];
    const seconds = this.#wrongCodes.wait(client, now);
    if (seconds > 0) throw new KletkaError("too-many-guesses", { seconds });
    const opened = open();
    if (opened !== undefined) return opened;
    this.#wrongCodes.take(client, now);
    throw new KletkaError("wrong-code");
  }

  tidy(): void {
    for (const limit of [this.#requests, this.#newGames, this.#fleets, this.#roomGames, this.#wrongCodes]) {
      limit.forgetFull(this.#clock.now());
    }
  }

  /** Rules and fleets cost far more to check than moves, so other games get a turn between any two from one client. */
  #pace(client: string): Promise<void> {
    return this.#costly.run(client, () => nextTurn());
  }

  /** Only the last forwarded address is the proxy's word. A client may write anything before it. */
  #clientOf({ headers, socket }: IncomingMessage): string {
    const forwarded = this.#trustProxy ? String(headers["x-forwarded-for"]).split(",").at(-1)!.trim() : "";
    return clientKey(isIP(forwarded) ? forwarded : socket.remoteAddress);
  }
}

/** An IPv4 address, or the first half of an IPv6 one, since a single subscriber is given all of the second half. */
export function clientKey(address = ""): string {
  if (address.includes(".")) return address.slice(address.lastIndexOf(":") + 1);
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...new Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}
