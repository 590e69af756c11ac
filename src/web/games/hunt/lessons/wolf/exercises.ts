import { wolfExercises } from "../../../../../i18n/web/wolf-lessons.js";
import { createEngine } from "../../../../kit/worker/engine.js";
import type { ExerciseKind } from "../../../../problems/course.js";
import { startWorker } from "../../start-worker.js";
import { huntExercise } from "../french/printed.js";
import { boardFor, type WolfKind } from "./boards.js";
import type { WolfLessonsApi } from "./work.js";

const engine = createEngine<WolfLessonsApi>(startWorker);

function kind(name: WolfKind): ExerciseKind {
  const words = { ...wolfExercises[name], reminder: wolfExercises.reminder };
  return {
    id: `wolf-${name}`,
    title: words.title,
    async make({ seed, index, difficulty, signal }) {
      const puzzle = await engine.call("wolfExercise", [name, seed, index, difficulty], { signal });
      return huntExercise(boardFor(name), puzzle, words);
    },
  };
}

export const EXERCISES: readonly ExerciseKind[] = [kind("line"), kind("trap"), kind("break"), kind("small")];
