import { createEngine } from "../../kit/worker/engine.js";
import type { HuntApi } from "./worker.js";

export const engine = createEngine<HuntApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
