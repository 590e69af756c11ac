import { createEngine } from "../../../kit/worker/engine.js";
import type { SeaProblemsApi } from "./worker.js";

export const engine = createEngine<SeaProblemsApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
