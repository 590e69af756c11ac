import type { VNode } from "preact";
import { dailyWords } from "../../../i18n/web/daily.js";
import { progressWords } from "../../../i18n/web/progress.js";
import { shell } from "../../../i18n/web/shell.js";
import { type DailyResult, dailyResults, dailyStreak } from "../../kit/history/daily.js";
import { levelShots } from "../../kit/history/level-shots.js";
import { useToday } from "../../kit/history/use-today.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Trend } from "./trend.js";

export function DailyProgress(): VNode {
  const { current, longest } = dailyStreak(useToday());
  const results = dailyResults().sort((a, b) => a.day.localeCompare(b.day));
  const ofPart = (part: string): DailyResult[] => results.filter((result) => result.part === part);
  const share = (part: string, isGood: (result: DailyResult) => boolean): string | false =>
    ofPart(part).length > 0 &&
    t(progressWords.outOf, { count: ofPart(part).filter(isGood).length, all: ofPart(part).length });
  const figures = [
    [progressWords.streak, current],
    [progressWords.longest, longest],
    [progressWords.beatAdmiral, share("fleet", ({ score, admiral = 0 }) => score < admiral)],
    [progressWords.cleanHunts, share("hunt", ({ score }) => score === 0)],
    [progressWords.ownPuzzles, share("puzzle", ({ helped }) => !helped)],
  ] as const;
  return (
    <section class="card stack">
      <div class="page-head">
        <h2>{t(shell.daily)}</h2>
        <a href={href("daily")}>{t(dailyWords.today)}</a>
      </div>
      {results.length > 0 ? (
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
      ) : (
        <p>{t(dailyWords.about)}</p>
      )}
      <Trend
        title={t(progressWords.trendOfDaily)}
        shots={ofPart("fleet").map(({ score }) => score)}
        admiral={levelShots("classic")?.admiral.mean}
      />
    </section>
  );
}
