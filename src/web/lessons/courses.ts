import type { Course } from "./course.js";

export const COURSES: readonly Course[] = Object.values(
  import.meta.glob<Course>("./*/course.ts", { import: "course", eager: true }),
).sort((a, b) => a.order - b.order);
