import { createEngine } from "../../../../kit/worker/engine.js";
import type { AdviserApi } from "./worker.js";

/** Does what only the adviser needs, once the odds are in. */
export const clerk = createEngine<AdviserApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
