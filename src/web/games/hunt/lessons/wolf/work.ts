import { dealWolf } from "./dealing.js";

export const wolfWork = { wolfExercise: dealWolf };

export type WolfLessonsApi = typeof wolfWork;
