import type { OwnTask, OwnTasks } from "../problems/problem.js";
import { GAMES } from "./index.js";

/** What each game offers to the authors of problems. A set's file is read at once, so these load together. */
const FOUND = import.meta.glob<OwnTasks>("./*/tasks/index.ts", { import: "ownTasks", eager: true });

export const OFFERS: readonly OwnTasks[] = GAMES.flatMap(({ id }) => FOUND[`./${id}/tasks/index.ts`] ?? []);

export const OWN_TASKS: readonly OwnTask[] = OFFERS.flatMap(({ tasks }) => tasks);

/** A position of a teacher's own, with the tasks that can be set on it. */
export interface Taskable {
  readonly subject: unknown;
  readonly tasks: readonly OwnTask[];
}

export const tasksBeside = (task: OwnTask): readonly OwnTask[] =>
  OFFERS.find(({ tasks }) => tasks.includes(task))!.tasks;

/** Null if the address holds no position. */
export function taskableIn(query: URLSearchParams): Taskable | null {
  for (const { subjectIn, tasks } of OFFERS) {
    const subject = subjectIn(query);
    if (subject) return { subject, tasks };
  }
  return null;
}
