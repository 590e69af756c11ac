import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { coachWords, describeMistake } from "../../../../i18n/sea-coach.js";
import { reviewWords } from "../../../../i18n/web/review.js";
import type { Position } from "../../../../sea/position.js";
import type { Mistake } from "../../../../sea/review/coach.js";
import type { Review } from "../../../../sea/review/review.js";
import { t, translate } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import type { Problem } from "../../../problems/problem.js";
import { SecondTry } from "../../../problems/second-try.js";
import { named } from "../named.js";
import { betterShot } from "../tasks/better-shot.js";

interface Reviewed {
  readonly position: Position;
  readonly review: Review;
}

/** The costliest shots in their order, and the wasted ones, each with its reason and a second try. */
export function Mistakes({ onGo, ...reviewed }: Reviewed & { readonly onGo: (turn: number) => void }): VNode {
  const { position, review } = reviewed;
  const [tried, setTried] = useState<Mistake | null>(null);
  const { costliest, wastedShots } = review;
  const list = (mistakes: readonly Mistake[]): VNode => (
    <ul>
      {mistakes.map((mistake) => (
        <li key={mistake.cell}>
          <button
            type="button"
            title={t(reviewWords.goTo, { number: mistake.turn + 1 })}
            onClick={() => onGo(mistake.turn)}
          >
            <b>{mistake.turn + 1}.</b>{" "}
            {describeMistake(translate.value, mistake, (cell) => named(position.rules, cell))}
          </button>
          <Button onClick={() => setTried(mistake)}>{t(coachWords.tryAgain)}</Button>
        </li>
      ))}
    </ul>
  );
  return (
    <div class="review-mistakes">
      {costliest.length > 0 && (
        <>
          <h2>{t(reviewWords.turningPoints)}</h2>
          {list(costliest.toSorted((a, b) => a.turn - b.turn))}
        </>
      )}
      {wastedShots.length > 0 && (
        <details open={wastedShots.length === 1}>
          <summary>{t(reviewWords.wastedCount, { count: wastedShots.length })}</summary>
          {list(wastedShots)}
        </details>
      )}
      {costliest.length + wastedShots.length === 0 && <p>{t(coachWords.flawless)}</p>}
      {tried && (
        <SecondTry title={t(coachWords.tryAgain)} problem={problemOf(reviewed, tried)} onClose={() => setTried(null)} />
      )}
    </div>
  );
}

function problemOf({ position: game, review }: Reviewed, mistake: Mistake): Problem {
  const { chances, exact } = review.steps[mistake.turn]!.odds;
  const position = { ...game, turns: game.turns.slice(0, mistake.turn) };
  return { task: betterShot, given: { position, game, mistake, odds: { chances, exact } } };
}
