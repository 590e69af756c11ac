import { wolfExercises } from "../../../../../i18n/web/wolf-lessons.js";
import { createEngine } from "../../../../kit/worker/engine.js";
import type { ExerciseKind } from "../../../../problems/course.js";
import { startWorker } from "../../start-worker.js";
import { type Asked, toPrint } from "../problems.js";
import { boardFor, type WolfKind } from "./boards.js";
import type { WolfLessonsApi } from "./work.js";

const engine = createEngine<WolfLessonsApi>(startWorker);

function kind(name: WolfKind, asked: Asked): ExerciseKind {
  const words = { ...wolfExercises[name], reminder: wolfExercises.reminder };
  return {
    id: `wolf-${name}`,
    title: words.title,
    async deal({ seed, index, difficulty, signal }) {
      const puzzle = await engine.call("wolfExercise", [name, seed, index, difficulty], { signal });
      return toPrint(boardFor(name), puzzle, asked, words);
    },
  };
}

export const EXERCISES: readonly ExerciseKind[] = [
  kind("line", "only"),
  kind("trap", "fastest"),
  kind("break", "any"),
  kind("small", "any"),
];
