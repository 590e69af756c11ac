import type { VNode } from "preact";
import { describeOdds } from "../../i18n/sea-advice.js";
import { reviewWords } from "../../i18n/web/review.js";
import type { ReviewStep, Split } from "../../sea/review/review.js";
import type { Rules } from "../../sea/rules.js";
import { formatNumber, formatPercent, named, t, translate } from "../shell/settings.js";
import { signed } from "./chart.js";

export function Verdict({ rules, step }: { readonly rules: Rules; readonly step: ReviewStep }): VNode {
  const { turn, odds, best, wasted, split } = step;
  const single = turn.cells.length === 1;
  const worth = (hits: number): string =>
    (odds.exact ? "" : "≈") + (single ? formatPercent(hits, 1) : formatNumber(hits, { maximumFractionDigits: 2 }));
  const better = t(reviewWords.better, { cells: named(rules, best), worth: worth(split.par) });
  return (
    <>
      <p>
        {t(single ? reviewWords.chance : reviewWords.expected, { worth: worth(split.par + split.skill) })}{" "}
        {split.skill === 0 ? <b class="best">{t(reviewWords.best)}</b> : better}{" "}
        {wasted.length > 0 && <b class="wasted">{t(reviewWords.wasted, { cells: named(rules, wasted) })}</b>}
      </p>
      <p class="muted small">{describeOdds(translate.value, odds)}</p>
    </>
  );
}

export function Totals({ total, exact }: { readonly total: Split; readonly exact: boolean }): VNode {
  const about = exact ? "" : "≈";
  const figures = [
    [
      reviewWords.par,
      formatNumber(total.par, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
      reviewWords.parMeans,
    ],
    [reviewWords.skill, signed(total.skill), reviewWords.skillMeans],
    [reviewWords.luck, signed(total.luck), reviewWords.luckMeans],
  ] as const;
  return (
    <>
      <p>{t(reviewWords.totals, { ...total })}</p>
      <dl class="review-totals">
        {figures.map(([name, figure, meaning]) => (
          <div key={name.en}>
            <dt>{t(name)}</dt>
            <dd class="figure">{about + figure}</dd>
            <dd class="muted small">{t(meaning)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
