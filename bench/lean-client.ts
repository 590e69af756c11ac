import { connect, type Socket } from "node:net";

interface Request {
  readonly token: string;
  readonly body: object;
  readonly headers: Readonly<Record<string, string>>;
}

interface Client {
  readonly port: number;
  call(method: string, path: string, request: Request): Promise<{ status: number }>;
  close(): void;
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
    close: () => socket?.destroy(),
    call(method, path, { token, body, headers }) {
      const text = JSON.stringify(body);
      const fields = {
        ...headers,
        authorization: `Bearer ${token}`,
        "content-length": Buffer.byteLength(text),
      };
      if (!socket || socket.destroyed) socket = open();
      socket.write(requestHead(method, path, fields) + text);
      return new Promise((resolve, reject) => {
        waiting = { resolve, reject };
      });
    },
  };
}

const [TEXT_FRAME, PING, PONG, MASKED] = [0x81, 0x89, 0x8a, 0x80];
const START_BYTES = 80;

/** A frame of under 126 bytes. A mask of zeros leaves it as it is. */
const frame = (kind: number, text = ""): Buffer =>
  Buffer.from([kind, MASKED | text.length, 0, 0, 0, 0, ...Buffer.from(text)]);

/** A WebSocket that says hello, answers pings, and tells how each message starts once it has all of it. */
export function leanSocket(
  port: number,
  path: string,
  hello: object,
  headers: Request["headers"],
  onMessage: (start: string) => void,
): { close(): void } {
  const upgrade = { connection: "Upgrade", upgrade: "websocket", "sec-websocket-version": 13 };
  const socket = connect({ host: "127.0.0.1", port, noDelay: true }).on("error", () => {});
  socket.write(
    requestHead("GET", `/api/${path}/socket`, { ...headers, ...upgrade, "sec-websocket-key": `${"A".repeat(22)}==` }),
  );
  let unread: Buffer | undefined;
  const read = (chunk: Buffer): void => {
    let rest = unread ? Buffer.concat([unread, chunk]) : chunk;
    while (rest.length >= (rest[1] === 126 ? 4 : 2)) {
      if (rest[1] === 127) throw new Error("A message is over 64 KB");
      const [head, length] = rest[1] === 126 ? [4, rest.readUInt16BE(2)] : [2, rest[1]];
      if (rest.length < head + length) break;
      if (rest[0] === PING) socket.write(frame(PONG));
      if (rest[0] === TEXT_FRAME) onMessage(rest.toString("latin1", head, head + Math.min(length, START_BYTES)));
      rest = rest.subarray(head + length);
    }
    unread = rest.length > 0 ? rest : undefined;
  };
  socket.once("data", (reply) => {
    if (!String(reply).startsWith("HTTP/1.1 101")) throw new Error(String(reply));
    socket.on("data", read).write(frame(TEXT_FRAME, JSON.stringify({ type: "hello", ...hello })));
  });
  return { close: () => socket.destroy() };
}

function requestHead(method: string, path: string, fields: object): string {
  const lines = Object.entries({ host: "127.0.0.1", ...fields }).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${method} ${path} HTTP/1.1\r\n${lines.join("")}\r\n`;
}
