import type { Signal } from "@preact/signals";
import { kept } from "../kit/store/storage.js";
import type { Lesson, Step } from "./course.js";

const keptNames = (key: string): Signal<readonly string[]> =>
  kept<readonly string[]>(key, (stored) =>
    Array.isArray(stored) ? stored.filter((name) => typeof name === "string") : [],
  );

/** The steps solved, each as `lesson/step`. */
const solved = keptNames("lessons-solved");

/** The practice positions solved, each as its text. */
export const practised = keptNames("hunt-practice");

/** Where each step's board was left, by `lesson/step`. One from a link is under `lesson/step?BOARD`. */
const boards = kept<Readonly<Record<string, string>>>("lessons-boards", (stored) =>
  Object.fromEntries(Object.entries(stored ?? {}).filter(([, text]) => typeof text === "string")),
);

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
