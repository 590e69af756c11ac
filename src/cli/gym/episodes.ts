import type { Episode } from "./episode.js";
import { huntEpisode } from "./hunt.js";
import { seaEpisode } from "./sea.js";

/** `request` is the rest of a reset, which is the game's own to read. */
type Start = (request: object, seed: number, withExpert: boolean) => Episode;

export const EPISODES = { sea: seaEpisode, hunt: huntEpisode } satisfies Record<string, Start>;
