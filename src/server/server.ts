import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { excerpt, KletkaError } from "../core/errors.js";
import { systemCode } from "../node/files.js";
import { securityHeaders } from "./headers.js";
import { servePage } from "./page.js";

const PAGE_FOLDER = fileURLToPath(new URL("../web", import.meta.url));

export async function startServer({
  host,
  port,
}: {
  host: string;
  port: number;
}): Promise<{ url: string; close(): void }> {
  const app = new Hono().use(securityHeaders).get("*", servePage(PAGE_FOLDER));
  const server = createServer(getRequestListener(app.fetch)).listen(port, host);
  try {
    await once(server, "listening");
  } catch (error) {
    const reason = systemCode(error);
    if (reason === "EADDRINUSE") throw new KletkaError("port-in-use", { port: String(port) });
    throw new KletkaError("cannot-listen", { host: excerpt(host), port: String(port), reason });
  }
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
