import { createEngine } from "../../kit/worker/engine.js";
import type { PuzzleApi } from "./worker.js";
import "../../kit/later-errors.js";

export const puzzleEngine = createEngine<PuzzleApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
