import { parentPort } from "node:worker_threads";
import { KletkaError } from "../../core/errors.js";
import { TASKS, type Tasks } from "./tasks.js";

const port = parentPort!;

port.on("message", ({ name, args }: { name: keyof Tasks; args: unknown[] }) => {
  try {
    port.postMessage({ result: Reflect.apply(TASKS[name], undefined, args) });
  } catch (error) {
    if (!(error instanceof KletkaError)) throw error;
    port.postMessage({ error: error.toJSON() });
  }
});
