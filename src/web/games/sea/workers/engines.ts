import { createEngine } from "../../../kit/worker/engine.js";
import type { SeaApi } from "./worker.js";

const start = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** Places and shoots. */
export const player = createEngine<SeaApi>(start);

/** Works out odds and reviews, apart from the player, so that neither waits for the other. */
export const analyst = createEngine<SeaApi>(start);

/** Judges fleets, which takes many games, so that nothing else waits for it. */
export const judge = createEngine<SeaApi>(start);
