// The thread behind `kletka()` in cli.ts. It gives each command its own streams, environment and exit code.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { PassThrough, Writable } from "node:stream";
import { inspect } from "node:util";
import { workerData } from "node:worker_threads";

const { port, finished } = workerData;
let unread = Buffer.alloc(0);
let printed = { stdout: [], stderr: [] };

// A file named `-` is read from descriptor 0, which all threads share.
const { readSync } = fs;
fs.readSync = (descriptor, buffer, ...rest) => {
  if (descriptor !== 0) return readSync(descriptor, buffer, ...rest);
  const length = unread.copy(buffer);
  unread = unread.subarray(length);
  return length;
};
syncBuiltinESMExports();

const collector = (chunks) =>
  new Writable({
    write(chunk, _, done) {
      chunks.push(chunk);
      done();
    },
  });

function prepare(input, env) {
  unread = Buffer.from(input);
  printed = { stdout: [], stderr: [] };
  const streams = {
    stdin: new PassThrough().end(unread),
    stdout: collector(printed.stdout),
    stderr: collector(printed.stderr),
  };
  for (const [name, value] of Object.entries(streams)) Object.defineProperty(process, name, { value });
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.removeAllListeners(signal);
  process.exitCode = 0;
}

function report(status, reusable) {
  const [stdout, stderr] = [printed.stdout, printed.stderr].map((chunks) => Buffer.concat(chunks).toString());
  port.postMessage({ status, stdout, stderr, reusable });
  Atomics.store(finished, 0, 1);
  Atomics.notify(finished, 0);
}

process.on("exit", (status) => report(status, false));
process.on("uncaughtException", (error) => {
  printed.stderr.push(Buffer.from(inspect(error)));
  process.exit(1);
});

port.on("message", async ({ args, input, env }) => {
  prepare(input, env);
  const { run } = await import("../../dist/cli/run.js");
  await run(args);
  report(process.exitCode, true);
});
