import { progressWords } from "../../../i18n/web/progress.js";
import type { GameProgress } from "../module.js";

export default {
  daily: { good: progressWords.ownPuzzles, isGood: ({ helped }) => !helped },
} satisfies GameProgress;
