import type { ComponentType } from "preact";
import type { Message } from "../../i18n/translate.js";
import type { Problem } from "./problem.js";

/** What a `course.ts` among a game's lessons exports as `course`. Ids are parts of addresses, so they never change. */
export interface Course {
  readonly title: Message;
  /** Courses are listed in this order. */
  readonly order: number;
  readonly lessons: readonly Lesson[];
  readonly exercises: readonly ExerciseKind[];
}

/** It is at `#/lessons/ID`, so its id is unique across courses. */
export interface Lesson {
  readonly id: string;
  readonly title: Message;
  readonly summary: Message;
  /** Practice that is never finished, and does not count towards progress. */
  readonly endless?: boolean;
  readonly steps: readonly Step[];
}

/** It is at `#/lessons/LESSON/ID`. */
export interface Step {
  readonly id: string;
  readonly title: Message;
  /** A step that only explains has none, and nor has one that must first ask a worker for it. */
  readonly problem?: Problem;
  /** By default the problem is played as it stands. A body may add to it, or draw a `StepLayout` of its own. */
  readonly Body?: ComponentType;
}

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Which exercise of a kind is wanted. The same deal always gives the same one, in every release. */
export interface Deal {
  readonly seed: number;
  /** Its place among those of its kind. Different places should differ. */
  readonly index: number;
  /** By the length of the argument in its answer. Without it, any will do. */
  readonly difficulty: Difficulty | undefined;
  readonly signal: AbortSignal;
}

export interface ExerciseKind {
  readonly id: string;
  readonly title: Message;
  /** A sheet has it only when its address names it: it has a difficulty of its own, or older addresses must not change. */
  readonly onlyByName?: boolean;
  deal(deal: Deal): Promise<Problem>;
}

/**
 * Orders `items` for dealing. By the length of their arguments they fall into thirds: the wanted third comes first,
 * and then the others, the nearest first. Within a third they keep their order.
 */
export function byDifficulty<T>(items: readonly T[], lengthOf: (item: T) => number, difficulty: Difficulty): T[] {
  const measured = items.map((item) => ({ item, length: lengthOf(item) }));
  const ranked = measured.toSorted((a, b) => a.length - b.length);
  const distanceOf = (entry: (typeof measured)[number]): number =>
    Math.abs(Math.floor((3 * ranked.indexOf(entry)) / items.length) - DIFFICULTIES.indexOf(difficulty));
  return measured.sort((a, b) => distanceOf(a) - distanceOf(b)).map(({ item }) => item);
}
