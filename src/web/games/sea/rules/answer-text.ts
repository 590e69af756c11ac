import { markNames } from "../../../../i18n/sea.js";
import { battleWords } from "../../../../i18n/web/battle.js";
import { type Answer, OUTCOMES, type ShotAnswer, shotAnswers } from "../../../../sea/answer.js";
import { t } from "../../../kit/settings.js";

/** “hit” for a single shot, “hit (4), miss” shot by shot, and “2 misses, 1 sunk (3)” for totals. */
export function answerText(answer: Answer): string {
  const shots = shotAnswers(answer);
  if (answer.each || shots.length === 1)
    return shots.map((shot) => t(markNames[shot.outcome]) + sizesText([shot])).join(", ");
  return totalsText(answer);
}

/** Short enough for one line, even where ten shots each had their answer. */
export function totalsText(answer: Answer): string {
  const shots = shotAnswers(answer);
  return OUTCOMES.flatMap((outcome) => {
    const alike = shots.filter((shot) => shot.outcome === outcome);
    return alike.length > 0 ? t(battleWords[outcome], { count: alike.length }) + sizesText(alike) : [];
  }).join(", ");
}

function sizesText(shots: readonly ShotAnswer[]): string {
  const sizes = shots.flatMap(({ size }) => size ?? []);
  return sizes.length > 0 ? ` (${sizes.join(", ")})` : "";
}
