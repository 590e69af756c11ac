import type { VNode } from "preact";
import type { ErrorCode } from "../../core/error-codes/index.js";
import { KletkaError } from "../../core/errors.js";
import { flawWords } from "../../i18n/web/problems.js";
import { huntTasks } from "../games/hunt/tasks.js";
import { seaTasks } from "../games/sea/tasks/tasks.js";
import { puzzleTasks } from "../games/solitaire/tasks.js";
import { describe, t } from "../kit/settings.js";
import type { Exercise } from "../problems/course.js";
import type { Examined, Flaw, GameTasks } from "../problems/game-tasks.js";
import type { OwnProblem, Subject } from "../problems/own-problem.js";
import { problemKey } from "./set-file.js";

const BY_GAME = { sea: seaTasks, hunt: huntTasks, solitaire: puzzleTasks };

export const tasksOf = ({ game }: Subject): GameTasks<Subject, OwnProblem> =>
  BY_GAME[game] as GameTasks<Subject, OwnProblem>;

const FLAWS: Partial<Record<ErrorCode, Flaw>> = {
  "no-layout": "no-answer",
  "no-solution": "no-answer",
  "several-solutions": "ambiguous",
};

const examined = new Map<string, Examined>();

export const alreadyExamined = (problem: OwnProblem): Examined | undefined => examined.get(problemKey(problem));

/** A problem's answer, or its flaw. What an engine refuses is a flaw too. */
export async function examine(problem: OwnProblem, signal: AbortSignal): Promise<Examined> {
  const refused = (error: unknown): Examined => {
    if (!(error instanceof KletkaError)) throw error;
    return { flaw: FLAWS[error.code as ErrorCode] ?? "unchecked", answer: () => describe(error) };
  };
  const found = alreadyExamined(problem) ?? (await tasksOf(problem).examine(problem, signal).catch(refused));
  examined.set(problemKey(problem), found);
  return found;
}

/** The whole problem in words: the teacher's, and then the page's. */
export function problemText(problem: OwnProblem): string {
  const tasks = tasksOf(problem);
  return [problem.question.trim(), tasks.instruction(problem), tasks.givens(problem)].filter(Boolean).join("\n");
}

/** A problem for paper. Homework needs no answers, and so does not wait for them. */
export async function exerciseOf(problem: OwnProblem, answered: boolean, signal: AbortSignal): Promise<Exercise> {
  const picture = (): VNode => tasksOf(problem).figure(problem);
  const found: Examined = answered ? await examine(problem, signal) : { answer: () => "" };
  const { flaw, solution = picture, reason = () => [] } = found;
  const answer = (): string => `${flaw && flaw !== "trivial" ? `${t(flawWords[flaw])} ` : ""}${found.answer()}`;
  return { task: () => problemText(problem), picture, answer, solution, reason };
}
