import { huntExercises } from "../../../../../i18n/web/hunt-coach.js";
import type { ExerciseKind } from "../../../../problems/course.js";
import type { PuzzleKind } from "./dealing.js";
import { FRENCH, lessonsEngine } from "./french.js";
import { huntExercise } from "./printed.js";

function kind(name: PuzzleKind): ExerciseKind {
  const words = { ...huntExercises[name], reminder: huntExercises.reminder };
  return {
    id: `hunt-${name}`,
    title: words.title,
    async make({ seed, index, difficulty, signal }) {
      const puzzle = await lessonsEngine.call("exercise", [name, seed, index, difficulty], { signal });
      return huntExercise(FRENCH, puzzle, words);
    },
  };
}

export const EXERCISES: readonly ExerciseKind[] = [kind("trap"), kind("escape"), kind("who")];
