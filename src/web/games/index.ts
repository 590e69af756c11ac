import type { SavedKind } from "../kit/saved/summary.js";
import { huntModule } from "./hunt/index.js";
import type { DailyGame, GameModule } from "./module.js";
import { seaModule } from "./sea/index.js";
import { solitaireModule } from "./solitaire/index.js";

/** The page's one list of games, in the order in which it shows them. */
export const GAMES: readonly GameModule[] = [seaModule, huntModule, solitaireModule];

export const moduleOf = (id: string): GameModule | undefined => GAMES.find((game) => game.id === id);

export const SAVED_KINDS: readonly SavedKind[] = GAMES.flatMap(({ saved }) => saved);

export const DAILY_PARTS: readonly DailyGame[] = GAMES.map(({ daily }) => daily);
