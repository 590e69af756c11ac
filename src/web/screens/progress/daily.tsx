import type { VNode } from "preact";
import { progressWords } from "../../../i18n/web/progress.js";
import { shell } from "../../../i18n/web/shell.js";
import type { GameProgress } from "../../games/module.js";
import { type DailyResult, dailyResults, dailyStreak } from "../../kit/history/daily.js";
import { useToday } from "../../kit/history/use-today.js";
import { t } from "../../kit/settings.js";

export function DailyProgress({
  parts,
}: {
  readonly parts: readonly (GameProgress["daily"] & { readonly part: string })[];
}): VNode | null {
  const { current, longest } = dailyStreak(useToday());
  const results = dailyResults().sort((a, b) => a.day.localeCompare(b.day));
  if (results.length === 0) return null;
  const ofPart = (part: string): DailyResult[] => results.filter((result) => result.part === part);
  const share = (part: string, isGood: (result: DailyResult) => boolean): string | false =>
    ofPart(part).length > 0 &&
    t(progressWords.outOf, { count: ofPart(part).filter(isGood).length, all: ofPart(part).length });
  const figures = [
    [progressWords.streak, current],
    [progressWords.longest, longest],
    ...parts.map(({ part, good, isGood }) => [good, share(part, isGood)] as const),
  ] as const;
  return (
    <section class="card stack">
      <h2>{t(shell.daily)}</h2>
      <dl class="progress-figures">
        {figures.map(
          ([words, figure]) =>
            figure !== false && (
              <div key={words.en}>
                <dt class="muted small">{t(words)}</dt>
                <dd>{figure}</dd>
              </div>
            ),
        )}
      </dl>
      {parts.map(({ part, Trend }) => Trend && <Trend key={part} results={ofPart(part)} />)}
    </section>
  );
}
