import { describeValue, hunt } from "../../../i18n/hunt.js";
import { huntExercises } from "../../../i18n/web/hunt-coach.js";
import { reasonWords } from "../../../i18n/web/reasons.js";
import { spelt } from "../../boards/hunt/drawing.js";
import { huntSteps } from "../../reasons/hunt.js";
import { huntFigure } from "../../reasons/hunt-figure.js";
import type { ReasonStep } from "../../reasons/steps.js";
import { t, translate } from "../../shell/settings.js";
import type { ExerciseKind } from "../course.js";
import type { ArguedPuzzle, PuzzleKind } from "./dealing.js";
import { FRENCH, lessonsEngine } from "./french.js";

function reasonFor({ arguments: all }: ArguedPuzzle): ReasonStep[] {
  if (all.length === 1) return huntSteps(FRENCH, all[0]!);
  return all.flatMap((argument) => [
    { text: `${t(hunt.toMove, { side: argument.position.toMove })}:` },
    ...huntSteps(FRENCH, argument).map(({ text, depth = 0 }) => ({ text, depth: depth + 1 })),
  ]);
}

function kind(name: PuzzleKind): ExerciseKind {
  const words = huntExercises[name];
  return {
    id: `hunt-${name}`,
    title: words.title,
    async make({ seed, index, difficulty, signal }) {
      const puzzle = await lessonsEngine.call("exercise", [name, seed, index, difficulty], { signal });
      const { position: pieces, moves } = puzzle;
      const count = Math.ceil((puzzle.arguments[0]!.plies ?? 0) / 2);
      return {
        task: () => `${t(words.task, { count })} ${t(huntExercises.reminder)}`,
        picture: () => huntFigure({ board: FRENCH, pieces }),
        answer() {
          const [white = "", black = ""] = puzzle.arguments.map((value) => describeValue(translate.value, value));
          return t(words.answer, {
            moves: moves.map((move) => spelt(FRENCH, move)).join(t(reasonWords.or)),
            white,
            black,
          });
        },
        solution: () => huntFigure({ board: FRENCH, pieces, arrows: moves }),
        reason: () => reasonFor(puzzle),
      };
    },
  };
}

export const EXERCISES: readonly ExerciseKind[] = [kind("trap"), kind("escape"), kind("who")];
