import { jumpExercises } from "../../../../../i18n/web/jump-lessons.js";
import { createEngine } from "../../../../kit/worker/engine.js";
import type { ExerciseKind } from "../../../../problems/course.js";
import { startWorker } from "../../start-worker.js";
import { toPrint } from "../problems.js";
import { BOARDS, type JumpKind } from "./boards.js";
import type { JumpLessonsApi } from "./work.js";

const engine = createEngine<JumpLessonsApi>(startWorker);

function kind(name: JumpKind): ExerciseKind {
  return {
    id: `jump-${name}`,
    title: jumpExercises[name].title,
    onlyByName: true,
    async deal({ seed, index, difficulty, signal }) {
      const puzzle = await engine.call("jumpExercise", [name, seed, index, difficulty], { signal });
      return toPrint(BOARDS[name], puzzle, "fastest", jumpExercises[name]);
    },
  };
}

export const EXERCISES: readonly ExerciseKind[] = [kind("guard"), kind("star")];
