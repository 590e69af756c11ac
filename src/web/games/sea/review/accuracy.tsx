import type { VNode } from "preact";
import { levelNames } from "../../../../i18n/sea.js";
import { coachWords, describeScale, shownAccuracy } from "../../../../i18n/sea-coach.js";
import type { Review } from "../../../../sea/review/review.js";
import { t, translate } from "../../../kit/settings.js";

/** The game's accuracy, on a line with the levels' marks. */
export function Accuracy({ review }: { readonly review: Review }): VNode {
  const { accuracy, scale, exact } = review;
  // The levels crowd the top of the range, so the line starts below the lowest mark, with room for its name.
  const lowest = Math.min(accuracy, scale.cadet, scale.captain, 95);
  const start = lowest - (100 - lowest) / 2;
  const placed = (value: number): Record<string, number> => ({ "--at": (value - start) / (100 - start) });
  return (
    <>
      <h2>
        {t(coachWords.accuracy)} <b>{`${exact ? "" : "≈"}${shownAccuracy(accuracy)}%`}</b>{" "}
        <small>{describeScale(translate.value, review)[0]}</small>
      </h2>
      <div class="accuracy-line" style={placed(accuracy)} aria-hidden="true">
        {(["cadet", "captain", "commodore"] as const).map((level) => (
          <span key={level} class={level} style={placed(scale[level])}>
            {t(levelNames[level])} {shownAccuracy(scale[level])}
          </span>
        ))}
      </div>
    </>
  );
}
