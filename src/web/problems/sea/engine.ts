import { createEngine } from "../../engine/engine.js";
import type { SeaProblemsApi } from "./worker.js";

export const engine = createEngine<SeaProblemsApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
