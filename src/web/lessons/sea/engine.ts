import { createEngine } from "../../engine/engine.js";
import type { LessonsApi } from "./worker.js";

export const engine = createEngine<LessonsApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
