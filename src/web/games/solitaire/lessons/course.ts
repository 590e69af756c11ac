import { puzzleListWords } from "../../../../i18n/web/solitaire-list.js";
import type { Course } from "../../../problems/course.js";
import { EXERCISES } from "./exercises.js";
import { techniquesLesson } from "./lesson.js";

export const course: Course = {
  title: puzzleListWords.title,
  order: 9,
  lessons: [techniquesLesson],
  exercises: EXERCISES,
};
