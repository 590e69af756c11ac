import { createEngine } from "../../kit/worker/engine.js";
import { startWorker } from "./start-worker.js";
import type { HuntApi } from "./work.js";

export const engine = createEngine<HuntApi>(startWorker);
