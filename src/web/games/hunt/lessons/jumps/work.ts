import { dealJumps } from "./dealing.js";

export const jumpWork = { jumpExercise: dealJumps };

export type JumpLessonsApi = typeof jumpWork;
