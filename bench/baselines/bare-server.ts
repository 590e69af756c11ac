// The least that any server of games must do for a move: take the POST, sync it in a group, and send a view in the reply and to
// both sockets. It has no rules, limits or secrets. VIEW_BYTES lists the size of Kletka's view after each move.
import { appendFileSync, fsyncSync, mkdirSync, openSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type WebSocket, WebSocketServer } from "ws";

interface Game {
  seq: number;
  readonly sockets: WebSocket[];
}

const folder = process.argv[process.argv.indexOf("--data") + 1]!;
mkdirSync(folder, { recursive: true });
const log = openSync(join(folder, "log"), "a");
const paddings = (JSON.parse(process.env.VIEW_BYTES!) as number[]).map((bytes) =>
  Buffer.alloc(bytes - 30, "x").toString(),
);
const games: Game[] = [];
const gameAt = (url = ""): Game => games[Number(url.split("/")[3])]!;
const viewOf = ({ seq }: Game): string => `{"seat":0,"seq":${seq},"rest":"${paddings[seq] ?? paddings.at(-1)}"}`;

function reply(response: ServerResponse, json: string): void {
  response.writeHead(200, { "Content-Type": "application/json", "Content-Length": Buffer.byteLength(json) }).end(json);
}

let waiting: { line: string; game: Game; response: ServerResponse }[] = [];
let lastCommit = { at: 0, writes: 0 };

function commit(): void {
  const moves = waiting;
  waiting = [];
  lastCommit = { at: performance.now(), writes: moves.length };
  appendFileSync(log, moves.map(({ line }) => line).join(""));
  fsyncSync(log);
  for (const { game, response } of moves) {
    game.seq++;
    const view = viewOf(game);
    for (const socket of game.sockets) socket.send(`{"type":"view","view":${view}}`);
    reply(response, view);
  }
}

/** Groups are as large as Kletka's. */
function planCommit(): void {
  const wait = lastCommit.at + Math.min(2 * (lastCommit.writes - 1), 20) - performance.now();
  if (wait > 0) setTimeout(commit, wait);
  else setImmediate(commit);
}

const server = createServer({ keepAliveTimeout: 65_000 }, (request, response) => {
  const chunks: Buffer[] = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    const { url } = request;
    if (url === "/api/games")
      return reply(response, `{"id":"${games.push({ seq: 0, sockets: [] }) - 1}","token":"first"}`);
    if (!url!.endsWith("/moves")) return reply(response, '{"token":"second"}');
    if (waiting.length === 0) planCommit();
    const move = JSON.parse(String(Buffer.concat(chunks)));
    waiting.push({ line: `${url} ${move.key} ${move.move}\n`, game: gameAt(url), response });
  });
});

new WebSocketServer({ server }).on("connection", (socket, { url }) =>
  socket.once("message", () => {
    gameAt(url).sockets.push(socket);
    socket.send(`{"type":"view","view":${viewOf(gameAt(url))}}`);
  }),
);

server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () =>
  console.log(JSON.stringify({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` })),
);
