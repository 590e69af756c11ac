import type { Rules } from "../../../../hunt/rules.js";
import type { Message, MessageParams } from "../../../../i18n/translate.js";
import { huntCoach } from "../../../../i18n/web/hunt-coach.js";
import { type Problem, told } from "../../../problems/problem.js";
import { wordsOn } from "../board/drawing.js";
import { eitherOf } from "../tasks/examine.js";
import { fastest } from "../tasks/fastest.js";
import { keepWin } from "../tasks/keep-win.js";
import { type ToJudge, whoWins } from "../tasks/who-wins.js";
import { type ToWin, win } from "../tasks/win.js";
import type { ArguedPuzzle } from "./argued.js";

export type StepWords = Readonly<Partial<Record<"story" | "task" | "idea" | "moral" | "reason", Message>>>;

export function toWin(given: ToWin, { story, task, idea, moral }: StepWords, figures?: MessageParams): Problem<ToWin> {
  const words = told({ story, idea, instruction: task, moral }, figures);
  const instruction = (): string => wordsOn(given.rules)(huntCoach.task, { side: given.side });
  return { task: win, given, words: () => ({ instruction: instruction(), ...words() }) };
}

export function toJudge(given: ToJudge, { story, reason }: StepWords, figures?: MessageParams): Problem<ToJudge> {
  return { task: whoWins, given: { ...given, isProvedNext: true }, words: told({ story, moral: reason }, figures) };
}

type ExerciseWords = Readonly<Record<"task" | "reminder", Message> & { answer?: Message }>;

/** The fastest win, the only move that wins, any win, or the winner with each side to move. */
export type Asked = "fastest" | "only" | "any" | "who";

/** A dealt position as a worksheet's problem. */
export function toPrint(
  rules: Rules,
  { position, moves, arguments: [first] }: ArguedPuzzle,
  asked: Asked,
  words: ExerciseWords,
): Problem {
  const length = Math.ceil((first!.plies ?? 0) / 2);
  const posed = {
    fastest: { task: fastest, given: { rules, position, length } },
    only: { task: keepWin, given: { rules, position } },
    any: { task: win, given: { rules, position, side: position.toMove } },
    who: { task: whoWins, given: { rules, position, eitherFirst: true } },
  }[asked];
  return {
    ...posed,
    words: () => ({
      instruction: [words.task, words.reminder].map((message) => wordsOn(rules)(message, { count: length })).join(" "),
      givens: "",
      answer: words.answer && wordsOn(rules)(words.answer, { moves: eitherOf(rules, moves) }),
    }),
  };
}
