import type { Course } from "../problems/course.js";

export const COURSES: readonly Course[] = Object.values(
  import.meta.glob<Course>("./*/lessons/**/course.ts", { import: "course", eager: true }),
).sort((a, b) => a.order - b.order);
