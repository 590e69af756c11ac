import { shell } from "../../../../i18n/web/shell.js";
import type { Course } from "../../../problems/course.js";
import { battleshipLesson } from "./battleship-lesson.js";
import { boatsLesson } from "./boats-lesson.js";
import { endingLesson } from "./ending-lesson.js";
import { EXERCISES } from "./exercises.js";
import { oddsLesson } from "./odds-lesson.js";
import { rulesLesson } from "./rules-lesson.js";
import { salvoLesson } from "./salvo-lesson.js";

export const course: Course = {
  title: shell.sea,
  order: 1,
  lessons: [rulesLesson, battleshipLesson, boatsLesson, endingLesson, salvoLesson, oddsLesson],
  exercises: EXERCISES,
};
