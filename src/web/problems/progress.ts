import type { Lesson, Step } from "./course.js";
import { boards, practised, solved } from "./stored.js";

export const stepName = (lesson: Lesson, step: Step): string => `${lesson.id}/${step.id}`;

export function isSolved(lesson: Lesson, step: Step): boolean {
  return solved.value.includes(stepName(lesson, step));
}

export function markSolved(lesson: Lesson, step: Step): void {
  if (!isSolved(lesson, step)) solved.value = [...solved.value, stepName(lesson, step)];
}

export const keptBoard = (name: string): string | undefined => boards.value[name];

export function keepBoards(texts: Readonly<Record<string, string>>): void {
  boards.value = { ...boards.value, ...texts };
}

export const hasProgress = (): boolean => solved.value.length > 0 || Object.keys(boards.value).length > 0;

export function forgetProgress(): void {
  solved.value = [];
  practised.value = [];
  boards.value = {};
}
