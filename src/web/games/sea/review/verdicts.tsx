import type { VNode } from "preact";
import { sumOf } from "../../../../core/sum.js";
import { describeMistake } from "../../../../i18n/sea-coach.js";
import { reviewWords } from "../../../../i18n/web/review.js";
import type { ReviewStep } from "../../../../sea/review/review.js";
import type { Rules } from "../../../../sea/rules.js";
import { formatNumber, formatPercent, t, translate } from "../../../kit/settings.js";
import { named } from "../named.js";

export function Verdict({ rules, step }: { readonly rules: Rules; readonly step: ReviewStep }): VNode {
  const { turn, odds, mistakes, wasted, chances, best } = step;
  const single = turn.cells.length === 1;
  const hits = sumOf(chances);
  const isBest = best.every((cell) => turn.cells.includes(cell));
  const worth = single ? formatPercent(hits, 1) : formatNumber(hits, { maximumFractionDigits: 2 });
  return (
    <>
      {!(single && mistakes.length > 0) && (
        <p>
          {t(single ? reviewWords.chance : reviewWords.expected, { worth: (odds.exact ? "" : "≈") + worth })}{" "}
          {mistakes.length === 0 && <b class="best">{t(isBest ? reviewWords.best : reviewWords.fine)}</b>}
        </p>
      )}
      {mistakes.map((mistake) => (
        <p key={mistake.cell} class={wasted.includes(mistake.cell) ? "wasted" : undefined}>
          {describeMistake(translate.value, mistake, (cell) => named(rules, cell))}
        </p>
      ))}
    </>
  );
}
