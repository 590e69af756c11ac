import { parsePosition } from "../../../../hunt/notation/position.js";
import type { Rules } from "../../../../hunt/rules.js";
import type { Message } from "../../../../i18n/translate.js";
import type { Lesson, Step } from "../../../problems/course.js";
import type { ToWin } from "../tasks/win.js";
import { type StepWords, toJudge, toWin } from "./problems.js";

type Words = StepWords & { readonly title: Message };

/** The learner plays White, unless `side` says otherwise. */
export function challenge(id: string, board: Rules, from: string, words: Words, more?: Partial<ToWin>): Step {
  const problem = toWin({ rules: board, position: parsePosition(board, from), side: "white", ...more }, words);
  return { id, title: words.title, problem };
}

export function guess(id: string, board: Rules, from: string, words: Words): Step {
  const problem = toJudge({ rules: board, position: parsePosition(board, from) }, words);
  return { id, title: words.title, problem };
}

export function lesson(
  id: string,
  { title, summary }: Record<"title" | "summary", Message>,
  steps: readonly Step[],
): Lesson {
  return { id, title, summary, steps };
}
