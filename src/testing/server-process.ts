// Runs the built server and talks to it over loopback. The benchmarks use this too, so it does without vitest.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";

const KLETKA = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

const children = new Set();
export function killServers() {
  for (const child of children) child.kill("SIGKILL");
}
process.on("exit", killServers);

/** `prefix` wraps the command, `nodeArgs` go to Node itself, and `entry` is another server's file. */
export async function launchServer(data, { port = 0, args = [], prefix = [], nodeArgs = [], entry = KLETKA } = {}) {
  const serve = ["serve", "--json", "--lang", "en", "--port", String(port), "--data", data, ...args];
  const [program, ...words] = [...prefix, process.execPath, ...nodeArgs, entry, ...serve];
  const child = spawn(program, words, { stdio: ["ignore", "pipe", "pipe"] });
  children.add(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
    });
  }
  const exited = once(child, "close").finally(() => children.delete(child));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited.then(() => ["{}"])]);
  const { url } = JSON.parse(line);
  if (!url) throw new Error(`The server did not start: ${output}`);

  return {
    ...clientOf(Number(new URL(url).port)),
    url,
    pid: child.pid,
    data,
    output: () => output,
    /** Resolves to the exit code, or to the signal that ended it. */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      const [code, endedBy] = await exited;
      this.hangUp();
      return endedBy ?? code;
    },
    async restart(signal = "SIGTERM") {
      await this.stop(signal);
      return Object.assign(this, await launchServer(data, { port: this.port, args, prefix, nodeArgs }));
    },
  };
}

/** A client with kept-alive connections of its own, as one browser has. */
export function clientOf(port) {
  const agent = new Agent({ keepAlive: true });
  return {
    port,
    call: (method, path, options) => call({ host: "127.0.0.1", port, agent, method, path }, options),
    hangUp: () => agent.destroy(),
  };
}

function call(target, { token, body, headers = {} } = {}) {
  return new Promise((resolve, reject) => {
    const allHeaders = { ...headers, ...(token && { authorization: `Bearer ${token}` }) };
    const outgoing = request({ ...target, headers: allHeaders }, (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.push(chunk));
      response.on("error", reject);
      response.on("end", () => {
        const bytes = Buffer.concat(chunks);
        resolve({
          status: response.statusCode,
          headers: response.headers,
          bytes,
          get body() {
            return JSON.parse(bytes);
          },
        });
      });
    });
    outgoing.on("error", reject);
    outgoing.end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  });
}

/** The body of a reply that must be a success. */
export async function accepted(reply) {
  const { status, body } = await reply;
  if (status !== 200) throw new Error(`${status} ${JSON.stringify(body)}`);
  return body;
}

/** A refusal in short, such as `409 not-your-turn`. */
export async function refusal(reply) {
  const { status, body } = await reply;
  return `${status} ${body.error?.code}`;
}

export function seatAt(server, id, token, headers = {}) {
  const post = (route, body) => server.call("POST", `/api/games/${id}/${route}`, { token, body, headers });
  const get = () => server.call("GET", `/api/games/${id}`, { token, headers });
  return {
    id,
    token,
    post,
    get,
    view: () => accepted(get()),
    move: (move, extra) => post("moves", { key: randomUUID(), move, ...extra }),
    place: (grid, extra) => post("moves", { key: randomUUID(), grid, ...extra }),
    connect: () => openSocket(server, `games/${id}`, { token }, headers),
  };
}

export function openSocket(server, path, hello, headers) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/api/${path}/socket`, { headers });
  socket.on("open", () => hello.token && socket.send(JSON.stringify({ type: "hello", ...hello })));
  return socket;
}

export async function createGame(server, body, headers = {}) {
  const { id, token, invite } = await accepted(server.call("POST", "/api/games", { body, headers }));
  const join = (extra) => server.call("POST", `/api/games/${id}/join`, { body: { invite, ...extra }, headers });
  return { id, invite, join, host: seatAt(server, id, token, headers) };
}

/** Both seats of a new game, the creator's first. */
export async function seatBoth(server, body, headers = {}) {
  const { id, join, host } = await createGame(server, body, headers);
  return [host, seatAt(server, id, (await accepted(join())).token, headers)];
}

/** Keeps all that a seat's socket is sent. */
export function listen(seat, hello) {
  const socket = seat.connect(hello);
  const frames = [];
  socket.on("message", (data) => frames.push(String(data)));
  socket.on("error", () => {});
  const closed = new Promise((resolve) => socket.on("close", resolve));
  const messages = () => frames.map((frame) => JSON.parse(frame));
  const views = () => messages().flatMap(({ type, view }) => (type === "view" ? view : []));
  return {
    socket,
    frames,
    messages,
    views,
    closed,
    /** Waits until the latest view passes `test`. */
    async until(test = () => true) {
      while (views().length === 0 || !test(views().at(-1))) {
        await Promise.race([
          once(socket, "message"),
          closed.then((code) => Promise.reject(new Error(`closed ${code}`))),
        ]);
      }
      return views().at(-1);
    },
  };
}
