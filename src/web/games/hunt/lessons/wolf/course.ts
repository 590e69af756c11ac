import { huntPresets } from "../../../../../i18n/hunt.js";
import type { Course } from "../../../../problems/course.js";
import { EXERCISES } from "./exercises.js";
import { LESSONS } from "./lessons.js";

export const course: Course = {
  title: huntPresets["wolf-and-sheep"],
  order: 3,
  lessons: LESSONS,
  exercises: EXERCISES,
};
