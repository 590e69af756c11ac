import { createEngine } from "../../../kit/worker/engine.js";
import type { LessonsApi } from "./worker.js";

export const engine = createEngine<LessonsApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
