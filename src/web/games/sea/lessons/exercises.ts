import { seaExercises as words } from "../../../../i18n/web/sea-lessons/common.js";
import type { ExerciseKind } from "../../../problems/course.js";
import { told } from "../../../problems/problem.js";
import { fewestShots } from "../tasks/fewest-shots.js";
import { findFleet } from "../tasks/find-fleet.js";
import { mostRoom } from "../tasks/most-room.js";
import { sureCell } from "../tasks/sure-cell.js";
import { engine } from "./engine.js";

export const EXERCISES: readonly ExerciseKind[] = [
  {
    id: "sea-search",
    title: words.search,
    deal: async ({ seed, index, difficulty, signal }) => ({
      task: fewestShots,
      given: await engine.call("searchExercise", [seed, index, difficulty], { signal }),
    }),
  },
  {
    id: "sea-pack",
    title: words.pack,
    deal: async ({ seed, index, difficulty, signal }) => ({
      task: mostRoom,
      given: { rules: await engine.call("packExercise", [seed, index, difficulty], { signal }) },
    }),
  },
  {
    id: "sea-sure",
    title: words.sure,
    deal: async ({ seed, index, difficulty, signal }) => ({
      task: sureCell,
      given: await engine.call("sureExercise", [seed, index, difficulty], { signal }),
      words: told({ instruction: words.sureTask }),
    }),
  },
  {
    id: "sea-salvo",
    title: words.salvo,
    deal: async ({ seed, index, difficulty, signal }) => ({
      task: findFleet,
      given: await engine.call("salvoExercise", [seed, index, difficulty], { signal }),
    }),
  },
];
