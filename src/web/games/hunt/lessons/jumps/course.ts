import { jumpCourse } from "../../../../../i18n/web/jump-lessons.js";
import type { Course } from "../../../../problems/course.js";
import { EXERCISES } from "./exercises.js";
import { LESSONS } from "./lessons.js";

export const course: Course = { title: jumpCourse.title, order: 4, lessons: LESSONS, exercises: EXERCISES };
