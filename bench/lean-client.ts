import { connect, type Socket } from "node:net";

interface Request {
  readonly token: string;
  readonly body: object;
  readonly headers: Readonly<Record<string, string>>;
}

interface Client {
  readonly port: number;
  call(method: string, path: string, request: Request): Promise<{ status: number }>;
}

/**
 * One kept-alive connection that posts JSON and reads only the status. Node's own client costs nearly as much as the
 * server does, and under load the two share a machine.
 */
export function leanClientOf(port: number): Client {
  let socket: Socket | undefined;
  let waiting: { resolve(reply: { status: number }): void; reject(error: Error): void } | undefined;
  const open = (): Socket =>
    connect({ host: "127.0.0.1", port, noDelay: true })
      .on("data", (chunk) => {
        // The rest of a long reply may follow, and is ignored.
        const start = chunk.toString("latin1", 0, 12);
        if (start.startsWith("HTTP/1.1 ")) waiting?.resolve({ status: Number(start.slice(9)) });
      })
      .on("error", () => {})
      .on("close", () => waiting?.reject(new Error("The connection closed")));
  return {
    port,
    call(method, path, { token, body, headers }) {
      const text = JSON.stringify(body);
      const fields = {
        ...headers,
        host: "127.0.0.1",
        authorization: `Bearer ${token}`,
        "content-length": Buffer.byteLength(text),
      };
      const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value}\r\n`);
      if (!socket || socket.destroyed) socket = open();
      socket.write(`${method} ${path} HTTP/1.1\r\n${lines.join("")}\r\n${text}`);
      return new Promise((resolve, reject) => {
        waiting = { resolve, reject };
      });
    },
  };
}
