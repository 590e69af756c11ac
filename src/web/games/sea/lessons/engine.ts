import { createEngine } from "../../../kit/worker/engine.js";
import { startWorker } from "../start-worker.js";
import type { LessonsApi } from "./work.js";

export const engine = createEngine<LessonsApi>(startWorker);
