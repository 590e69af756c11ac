import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { afterEveryFile } from "./clean-up.js";

/** The built command. `npm test` builds it first. */
export const KLETKA = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

let made = null;
function scratch() {
  made ??= mkdtempSync(join(tmpdir(), "kletka-test-"));
  return made;
}
afterEveryFile(() => {
  if (made) rmSync(made, { recursive: true, force: true });
  made = null;
});

export const scratchFolder = () => mkdtempSync(join(scratch(), "case-"));

export function scratchFile(content, name = "input.txt") {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

/** English, no colour, and a data folder that the test file has to itself. */
export const testEnv = (env = {}) => ({
  ...process.env,
  LC_ALL: "en_US.UTF-8",
  FORCE_COLOR: "0",
  // Node reads these at every start, which can take longer than the command.
  NODE_EXTRA_CA_CERTS: undefined,
  KLETKA_DATA: join(scratch(), "data"),
  ...env,
});

const LONGEST_COMMAND_MS = 120_000;
let thread = null;

function startThread() {
  const { port1: port, port2: theirs } = new MessageChannel();
  const finished = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL("./command-thread.js", import.meta.url), {
    workerData: { port: theirs, finished },
    transferList: [theirs],
    execArgv: [],
    // The thread replaces its streams, so Node must not ask them for more.
    stdout: true,
    stderr: true,
  });
  worker.unref();
  return { worker, port, finished };
}

function withJson(args, { status, stdout, stderr }) {
  const lines = args.includes("--json") ? stdout.split("\n").filter(Boolean) : [];
  return { status, stdout, stderr, json: lines.map((line) => JSON.parse(line)) };
}

/**
 * Runs the built command to its end, in a thread of this process that stays loaded from one command to the next.
 * `json` holds the lines of stdout, parsed, when `--json` was given.
 */
export function kletka(args, { input = "", env = {} } = {}) {
  thread ??= startThread();
  const { worker, port, finished } = thread;
  Atomics.store(finished, 0, 0);
  port.postMessage({ args: args.map(String), input, env: testEnv(env) });
  Atomics.wait(finished, 0, 0, LONGEST_COMMAND_MS);
  const outcome = receiveMessageOnPort(port)?.message;
  if (!outcome?.reusable) {
    worker.terminate();
    thread = null;
  }
  if (!outcome) throw new Error(`kletka ${args.join(" ")} did not end`);
  return withJson(args, outcome);
}

/** The same in a process of its own, for what only a process shows: real pipes, a bot's stderr, locks, a clean exit. */
export function kletkaProcess(args, { input = "", env = {} } = {}) {
  const options = { input, env: testEnv(env), encoding: "utf8", maxBuffer: 2 ** 26 };
  return withJson(args, spawnSync(process.execPath, [KLETKA, ...args], options));
}
