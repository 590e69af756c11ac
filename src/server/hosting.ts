import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import { type AddressInfo, Server as Listener, type Socket } from "node:net";
import { Hono } from "hono";
import * as z from "zod/mini";
import { KletkaError } from "../core/errors.js";
import { fields } from "../core/schema.js";
import { systemCode } from "../node/files.js";
import type { HostingState } from "../wire/games.js";
import { isLoopback } from "../wire/hosts.js";
import { type Addresses, addressesOf } from "./http/addresses.js";
import type { Env } from "./http/app.js";
import { readJson } from "./http/body.js";
import { Queues } from "./support/queues.js";

const [LOOPBACK, EVERYWHERE] = ["127.0.0.1", "0.0.0.0"];
const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via"];

const change = fields({ isOpen: z.boolean(), url: z.optional(z.string()) });

/** The switches of a server that someone has started at their own computer: letting other devices in, and stopping. */
export class Hosting {
  readonly #server: Server;
  readonly #port: number;
  readonly #stop: () => void;
  readonly #visitors = new Set<Socket>();
  readonly #changes = new Queues();
  #isOpen = false;
  #preferred: string | undefined;

  /** `server` listens on loopback. */
  constructor(server: Server, stop: () => void) {
    this.#server = server;
    this.#port = (server.address() as AddressInfo).port;
    this.#stop = stop;
    server.on("connection", (socket: Socket) => {
      if (isLoopback(socket.remoteAddress ?? "")) return;
      this.#visitors.add(socket.once("close", () => this.#visitors.delete(socket)));
    });
  }

  /** Looked up each time, since a laptop goes from one network to another. */
  addresses(): Addresses {
    const { url, networkUrls } = addressesOf(this.#isOpen ? EVERYWHERE : LOOPBACK, this.#port);
    const rank = (candidate: string): number => Number(candidate !== this.#preferred);
    return { url, networkUrls: networkUrls.toSorted((a, b) => rank(a) - rank(b)) };
  }

  /** Undefined for anyone but the host. */
  stateFor(request: IncomingMessage): HostingState | undefined {
    return isFromThisComputer(request) ? { isOpen: this.#isOpen, urls: this.addresses().networkUrls } : undefined;
  }

  routes(): Hono<Env> {
    return new Hono<Env>()
      .use(({ env }, next) =>
        isFromThisComputer(env.incoming) ? next() : Promise.reject(new KletkaError("no-such-route")),
      )
      .post("/", async (context) => {
        const { isOpen, url } = await readJson(context.env.incoming, change);
        await this.#changes.run("", () => this.#setOpen(isOpen));
        this.#preferred = url ?? this.#preferred;
        return context.json(this.stateFor(context.env.incoming));
      })
      .post("/stop", (context) => {
        context.env.outgoing.once("close", this.#stop);
        return context.json({});
      });
  }

  /** It listens anew, and does not filter, so that no firewall asks its question before anyone is to be let in. */
  async #setOpen(isOpen: boolean): Promise<void> {
    if (isOpen === this.#isOpen) return;
    try {
      await this.#listen(isOpen ? EVERYWHERE : LOOPBACK);
    } catch (error) {
      await this.#listen(this.#isOpen ? EVERYWHERE : LOOPBACK);
      throw new KletkaError("cannot-listen", { host: EVERYWHERE, port: String(this.#port), reason: systemCode(error) });
    }
    this.#isOpen = isOpen;
    if (!isOpen) for (const socket of this.#visitors) socket.destroy();
  }

  #listen(host: string): Promise<unknown> {
    // The HTTP server's own `close` would also drop connections that are about to carry a request.
    Listener.prototype.close.call(this.#server);
    return once(this.#server.listen({ host, port: this.#port }), "listening");
  }
}

/** A proxy on this computer, or a site whose name has been pointed at it, comes by loopback too. Their headers differ. */
function isFromThisComputer({ socket, headers }: IncomingMessage): boolean {
  const named = (headers.host ?? "").replace(/:\d+$/, "");
  return isLoopback(socket.remoteAddress ?? "") && isLoopback(named) && !PROXY_HEADERS.some((name) => name in headers);
}
