// How a finished game compares with those before it, as the figures of its end card.
import { useLayoutEffect } from "preact/hooks";
import { historyWords } from "../../../i18n/web/history.js";
import { t } from "../settings.js";
import type { Figure } from "./end-card.js";
import { type FreshResult, type GameResult, gameResults, keptImported, recordResult, resultOf } from "./results.js";
import { keptBest } from "./stored.js";

/** Enters a game in the player's record. Returns its result and the earlier ones like it, or null if it does not count. */
export function useRecord(id: string, result: FreshResult | null): { own: GameResult; earlier: GameResult[] } | null {
  useLayoutEffect(() => recordResult(id, result), [id, result === null]);
  const own = result && resultOf(id);
  if (!own) return null;
  const { game, rules, helped, ended } = own;
  const earlier = gameResults().filter(
    (other) => other.game === game && other.rules === rules && other.helped === helped && other.ended < ended,
  );
  return { own, earlier };
}

/** Wins and losses against this opponent. */
export function scoreFigure({ own, earlier }: NonNullable<ReturnType<typeof useRecord>>): Figure {
  const met = [...earlier, own].filter(({ level, side }) => level === own.level && side === own.side);
  const won = met.filter((result) => result.won).length;
  return { label: t(own.helped ? historyWords.scoreHelped : historyWords.score), value: `${won}:${met.length - won}` };
}

/** The lowest of a game's score and those before it. The first of a kind is no record. */
export function bestFigure(
  score: number | undefined,
  before: number | undefined,
  show: (score: number) => string = String,
): Figure | null {
  if (before === undefined || !Number.isFinite(before)) return null;
  const isNew = score !== undefined && score < before;
  return { label: t(isNew ? historyWords.newBest : historyWords.best), value: show(isNew ? score : before), isNew };
}

/** Keeps the lowest score of a `kind`, and returns the one that game `id` had to beat. With no `score`, it does not compete. */
export function useBest(kind: string, id: string, score: number | undefined): number | undefined {
  const kept = keptBest(kind);
  useLayoutEffect(() => {
    const best = kept.peek();
    if (score === undefined || keptImported(id).peek() || (best && (best.score <= score || best.game === id))) return;
    kept.value = { score, game: id, before: best?.score };
  }, [kind, id, score]);
  return kept.value?.game === id ? kept.value.before : kept.value?.score;
}
