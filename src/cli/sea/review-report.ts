import { outcomeWords } from "../../i18n/sea-advice.js";
import { reviewText } from "../../i18n/sea-review-terminal.js";
import { type Cell, cellName, latinNames } from "../../sea/cells.js";
import { formatAnswer } from "../../sea/notation/answers.js";
import type { Review, ReviewStep } from "../../sea/review/review.js";
import type { Rules } from "../../sea/rules.js";
import { columns } from "../layout.js";
import type { Output } from "../output.js";
import { decimal } from "./figures.js";

/** A review as JSON, with cells by name and without the odds of every cell. */
export function reviewData(rules: Rules, { steps, total, exact }: Review): object {
  const turns = steps.map(({ turn, odds, chances, best, wasted, split }) => ({
    ...turn,
    cells: latinNames(rules, turn.cells),
    chances,
    best: latinNames(rules, best),
    bestChances: best.map((cell) => odds.chances[cell]),
    wasted: latinNames(rules, wasted),
    skill: split.skill,
    luck: split.luck,
    exact: odds.exact,
    standardError: odds.standardError,
  }));
  return { exact, ...total, turns };
}

export function describeReview(out: Output, rules: Rules, { steps, total, exact }: Review): string[] {
  const { t } = out;
  const heading = (["shot", "answer", "chance", "best", "skill", "luck"] as const).map((key) => t(reviewText[key]));
  const rows = steps.flatMap((step, index) => stepRows(out, rules, step, index + 1));
  const part = (key: "par" | "skill" | "luck"): string => {
    const figure = `${exact ? "" : "≈"}${decimal(out, total[key], 2, key !== "par")}`;
    return `${out.paint("bold", figure.padStart(8))}  ${t(reviewText[`${key}Line`])}`;
  };
  const points = decimal(out, 100 * Math.max(...steps.map(({ odds }) => odds.standardError)), 1);
  return [
    ...columns(out, [["", ...heading, ""], ...rows]),
    ...(exact ? [] : [t(reviewText.estimated, { points })]),
    "",
    t(reviewText.totals, { ...total }),
    part("par"),
    part("skill"),
    part("luck"),
  ];
}

/** A row for each shot. A salvo's answer, skill and luck belong to all its shots, and stand beside the first. */
function stepRows(out: Output, rules: Rules, step: ReviewStep, number: number): string[][] {
  const { turn, odds, best, wasted, split } = step;
  const { t, letters } = out;
  const chanceOf = (cell: Cell): string => `${odds.exact ? "" : "≈"}${decimal(out, 100 * odds.chances[cell]!, 1)}%`;
  const answer = formatAnswer(turn, outcomeWords(t));
  const better = best.filter((cell) => !turn.cells.includes(cell));
  return turn.cells.map((cell, index) => {
    const once = (text: string): string => (index === 0 ? text : "");
    const instead = best.includes(cell) ? undefined : better.shift();
    return [
      once(`${number}.`),
      cellName(rules, cell, letters),
      once(answer),
      chanceOf(cell),
      instead === undefined ? "=" : `${cellName(rules, instead, letters)} ${chanceOf(instead)}`,
      once(split.skill === 0 ? "" : decimal(out, split.skill, 2, true)),
      once(decimal(out, split.luck, 2, true)),
      wasted.includes(cell) ? t(reviewText.wasted) : "",
    ];
  });
}
