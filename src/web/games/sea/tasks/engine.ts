import { createEngine } from "../../../kit/worker/engine.js";
import { startWorker } from "../start-worker.js";
import type { SeaProblemsApi } from "./work.js";

export const engine = createEngine<SeaProblemsApi>(startWorker);
