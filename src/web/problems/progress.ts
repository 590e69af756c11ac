import { type Attempt, isDone } from "./attempt.js";
import type { Lesson, Step } from "./course.js";
import { attemptAt, type Place, type PlacedAttempt } from "./place.js";
import { attempts, boards, practised, solved } from "./stored.js";

export const stepName = (lesson: Lesson, step: Step): string => `${lesson.id}/${step.id}`;

export const stepPlace = (lesson: Lesson, step: Step): Place => ({ kind: "lesson", work: lesson.id, part: step.id });

export function attemptOnStep(lesson: Lesson, step: Step): PlacedAttempt {
  const name = stepName(lesson, step);
  return attemptAt(stepPlace(lesson, step), (): Attempt => {
    const board = boards.value[name] ?? "";
    return { board, attainment: solved.value.includes(name) ? "clean" : board ? "tried" : "untried", slipped: false };
  });
}

export const isSolved = (lesson: Lesson, step: Step): boolean => isDone(attemptOnStep(lesson, step).value.attainment);

const lessonAttempts = (): string[] => attempts.ids().filter((name) => name.startsWith("lesson/"));

export const hasProgress = (): boolean =>
  lessonAttempts().length + solved.value.length + Object.keys(boards.value).length > 0;

export function forgetProgress(): void {
  for (const name of lessonAttempts()) attempts.remove(name);
  solved.value = [];
  practised.value = [];
  boards.value = {};
}
