import { outcomeWords } from "../../i18n/sea-advice.js";
import { coachWords, describeLuck, describeMistake, describeScale, shownAccuracy } from "../../i18n/sea-coach.js";
import { reviewText } from "../../i18n/sea-review-terminal.js";
import type { Message } from "../../i18n/translate.js";
import { type Cell, cellName, latinNames } from "../../sea/cells.js";
import { formatAnswer } from "../../sea/notation/answers.js";
import type { Mistake } from "../../sea/review/coach.js";
import type { Review, ReviewStep } from "../../sea/review/review.js";
import type { Rules } from "../../sea/rules.js";
import { columns, section } from "../layout.js";
import type { Output } from "../output.js";
import { decimal } from "./figures.js";

/** A review as JSON, with cells by name and without the odds of every cell. */
export function reviewData(rules: Rules, review: Review): object {
  const { steps, total, exact, accuracy, scale, like, wastedShots, costliest } = review;
  const turns = steps.map(({ turn, odds, chances, best, wasted, split, accuracy }) => ({
    ...turn,
    cells: latinNames(rules, turn.cells),
    chances,
    best: latinNames(rules, best),
    bestChances: best.map((cell) => odds.chances[cell]),
    wasted: latinNames(rules, wasted),
    accuracy,
    luck: split.luck,
    exact: odds.exact,
    standardError: odds.standardError,
  }));
  const named = ({ turn, cell, chance, better, betterChance, reason }: Mistake): object => ({
    turn: turn + 1,
    cell: cellName(rules, cell),
    chance,
    better: cellName(rules, better),
    betterChance,
    reason,
  });
  const mistakes = { wastedShots: wastedShots.map(named), costliest: costliest.map(named) };
  return { exact, ...total, accuracy, scale, like, ...mistakes, turns };
}

export function describeReview(out: Output, rules: Rules, review: Review): string[] {
  const { steps, total, exact, accuracy, wastedShots, costliest } = review;
  const { t } = out;
  const heading = (["shot", "answer", "chance", "better", "accuracy"] as const).map((key) => t(reviewText[key]));
  const rows = steps.flatMap((step, index) => stepRows(out, rules, step, index + 1));
  const points = decimal(out, 100 * Math.max(...steps.map(({ odds }) => odds.standardError)), 1);
  const name = (cell: Cell): string => cellName(rules, cell, out.letters);
  const listed = (title: Message, mistakes: readonly Mistake[]): string[] => {
    const lines = mistakes.map((one) => `${String(one.turn + 1).padStart(3)}. ${describeMistake(t, one, name)}`);
    return lines.length > 0 ? section(out, t(title), lines) : [];
  };
  return [
    ...columns(out, [["", ...heading, ""], ...rows]),
    ...(exact ? [] : [t(reviewText.estimated, { points })]),
    ...section(out, `${t(coachWords.accuracy)}: ${exact ? "" : "≈"}${shownAccuracy(accuracy)}%`, [
      ...describeScale(t, review),
      describeLuck(t, total),
    ]),
    ...listed(coachWords.wasted, wastedShots),
    ...listed(coachWords.costliest, costliest),
  ];
}

/** A row for each shot. A salvo's answer and accuracy belong to all its shots, and stand beside the first. */
function stepRows(out: Output, rules: Rules, step: ReviewStep, number: number): string[][] {
  const { turn, odds, wasted, mistakes, accuracy } = step;
  const { t, letters } = out;
  const chanceOf = (cell: Cell): string => `${odds.exact ? "" : "≈"}${decimal(out, 100 * odds.chances[cell]!, 1)}%`;
  const answer = formatAnswer(turn, outcomeWords(t));
  return turn.cells.map((cell, index) => {
    const once = (text: string): string => (index === 0 ? text : "");
    const better = mistakes.find((mistake) => mistake.cell === cell)?.better;
    return [
      once(`${number}.`),
      cellName(rules, cell, letters),
      once(answer),
      chanceOf(cell),
      better === undefined ? "" : `${cellName(rules, better, letters)} ${chanceOf(better)}`,
      once(String(shownAccuracy(accuracy))),
      wasted.includes(cell) ? t(reviewText.wasted) : "",
    ];
  });
}
