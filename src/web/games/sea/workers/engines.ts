import { createEngine } from "../../../kit/worker/engine.js";
import { startWorker } from "../start-worker.js";
import type { SeaApi } from "./work.js";

/** Places and shoots. */
export const player = createEngine<SeaApi>(startWorker);

/** Works out odds and reviews, apart from the player, so that neither waits for the other. */
export const analyst = createEngine<SeaApi>(startWorker);

/** Judges fleets, which takes many games, so that nothing else waits for it. */
export const judge = createEngine<SeaApi>(startWorker);

/** Finds reasons, slips and counts, once the odds are in. */
export const clerk = createEngine<SeaApi>(startWorker);
