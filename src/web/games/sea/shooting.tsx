import type { VNode } from "preact";
import { otherSeat, type Seat } from "../../../core/seat.js";
import { coachWords, describeMistake, shownAccuracy } from "../../../i18n/sea-coach.js";
import { endingWords as words } from "../../../i18n/web/ending.js";
import { type Game, shipsAfloat } from "../../../sea/game.js";
import type { Profile } from "../../../sea/players/profile.js";
import { type Position, shotCells } from "../../../sea/position.js";
import type { Review } from "../../../sea/review/review.js";
import type { Rules } from "../../../sea/rules.js";
import type { Figure } from "../../kit/history/end-card.js";
import { t, translate } from "../../kit/settings.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { named } from "./named.js";
import { rulesName } from "./rules/choices.js";
import { analyst } from "./workers/engines.js";

interface Shooting {
  readonly figures: readonly Figure[];
  readonly lesson: VNode | null;
  /** The result in words, for a friend. */
  told(opponent: string, won: boolean): string;
}

/** What an end card says of one player's shots. */
export function useShooting(position: Position, profile?: Profile): Shooting {
  const shots = shotCells(position).size;
  const { value, error } = useAnswer(analyst, "review", shots > 0 ? [position, profile] : null);
  const accuracy = value && `${value.exact ? "" : "≈"}${shownAccuracy(value.accuracy)}%`;
  const isJudged = shots > 0 && !error;
  return {
    figures: [
      ...(shots > 0 ? [{ label: t(words.shots), value: shots }] : []),
      ...(isJudged ? [{ label: t(words.accuracy), value: accuracy ?? "…" }] : []),
    ],
    lesson: isJudged ? <p class="end-tip">{lessonText(position.rules, value)}</p> : null,
    told(opponent, won) {
      const result = t(words.battleShared, { rules: rulesName(position.rules), opponent, won: String(won), shots });
      return accuracy ? `${result} 🎯 ${accuracy}` : result;
    },
  };
}

/** By how much a battle was won: the ships that the loser had yet to sink. */
export function shipsLeftText({ rules, fleets, turns, winner }: Game, seat: Seat, opponent: string): string {
  const loser = otherSeat(winner!);
  const count = shipsAfloat(fleets[winner!]!, { rules, turns: turns[loser] }).length;
  return t(loser === seat ? words.youHadLeft : words.theyHadLeft, { name: opponent, count });
}

function lessonText(rules: Rules, review: Review | undefined): string {
  if (!review) return t(words.looking);
  const mistake =
    review.wastedShots.length > 2 ? review.wastedShots[0] : (review.costliest[0] ?? review.wastedShots[0]);
  if (!mistake) return t(coachWords.flawless);
  const text = describeMistake(translate.value, mistake, (cell) => named(rules, cell));
  return t(words.lesson, { salvo: String(rules.salvo !== 1), number: mistake.turn + 1, text });
}
