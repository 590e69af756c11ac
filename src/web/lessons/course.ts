import type { ComponentType, VNode } from "preact";
import type { Message } from "../../i18n/translate.js";

/** What `src/web/lessons/NAME/course.ts` exports as `course`. Ids are parts of addresses, so they never change. */
export interface Course {
  readonly title: Message;
  /** Courses are listed in this order. */
  readonly order: number;
  readonly lessons: readonly Lesson[];
  readonly problems: readonly ProblemKind[];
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

/** It is at `#/lessons/LESSON/ID`. Its body calls `useStep` and draws a `StepLayout`. */
export interface Step {
  readonly id: string;
  readonly title: Message;
  readonly Body: ComponentType;
}

export interface ProblemKind {
  readonly id: string;
  readonly title: Message;
  /** The problem that `seed` gives in place `index` among those of its kind. Different places should differ. */
  make(seed: number, index: number, signal: AbortSignal): Promise<Problem>;
}

/** Its parts are functions, so that they follow the reader's language and letters. */
export interface Problem {
  task(): string;
  picture(): VNode;
  answer(): string;
  solution(): VNode;
}
