import type { Rules } from "../../../../../hunt/rules.js";
import { describeValue, hunt } from "../../../../../i18n/hunt.js";
import type { Message } from "../../../../../i18n/translate.js";
import { reasonWords } from "../../../../../i18n/web/reasons.js";
import type { Exercise } from "../../../../problems/course.js";
import type { ReasonStep } from "../../../../problems/reasons.js";
import { spelt, wordsOn } from "../../board/drawing.js";
import { huntSteps } from "../../reasons/argument.js";
import { huntFigure } from "../../reasons/figure.js";
import type { ArguedPuzzle } from "./dealing.js";

type ExerciseWords = Readonly<Record<"task" | "reminder" | "answer", Message>>;

function reasonFor(rules: Rules, { arguments: all }: ArguedPuzzle): ReasonStep[] {
  if (all.length === 1) return huntSteps(rules, all[0]!);
  return all.flatMap((argument) => [
    { text: `${wordsOn(rules)(hunt.toMove, { side: argument.position.toMove })}:` },
    ...huntSteps(rules, argument).map(({ text, depth = 0 }) => ({ text, depth: depth + 1 })),
  ]);
}

/** A puzzle on any board, as it is printed. */
export function huntExercise(rules: Rules, puzzle: ArguedPuzzle, words: ExerciseWords): Exercise {
  const { position: pieces, moves } = puzzle;
  const count = Math.ceil((puzzle.arguments[0]!.plies ?? 0) / 2);
  return {
    task: () => [words.task, words.reminder].map((message) => wordsOn(rules)(message, { count })).join(" "),
    picture: () => huntFigure({ board: rules, pieces }),
    answer() {
      const t = wordsOn(rules);
      const [white = "", black = ""] = puzzle.arguments.map((value) => describeValue(t, value));
      return t(words.answer, { moves: moves.map((move) => spelt(rules, move)).join(t(reasonWords.or)), white, black });
    },
    solution: () => huntFigure({ board: rules, pieces, arrows: moves }),
    reason: () => reasonFor(rules, puzzle),
  };
}
