import { huntExercises } from "../../../../../i18n/web/hunt-coach.js";
import type { ExerciseKind } from "../../../../problems/course.js";
import { type Asked, toPrint } from "../problems.js";
import type { PuzzleKind } from "./dealing.js";
import { FRENCH, lessonsEngine } from "./french.js";

function kind(name: PuzzleKind, asked: Asked): ExerciseKind {
  const words = { ...huntExercises[name], reminder: huntExercises.reminder };
  return {
    id: `hunt-${name}`,
    title: words.title,
    async deal({ seed, index, difficulty, signal }) {
      const puzzle = await lessonsEngine.call("exercise", [name, seed, index, difficulty], { signal });
      return toPrint(FRENCH, puzzle, asked, words);
    },
  };
}

export const EXERCISES: readonly ExerciseKind[] = [kind("trap", "fastest"), kind("escape", "only"), kind("who", "who")];
