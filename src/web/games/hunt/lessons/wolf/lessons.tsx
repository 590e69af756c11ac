import { parsePosition } from "../../../../../hunt/notation/position.js";
import type { Position } from "../../../../../hunt/position.js";
import type { Rules } from "../../../../../hunt/rules.js";
import type { Message } from "../../../../../i18n/translate.js";
import {
  wolfBendsLesson as bends,
  wolfLineLesson as line,
  wolfRulesLesson as rules,
  wolfSmallLesson as small,
} from "../../../../../i18n/web/wolf-lessons.js";
import { t } from "../../../../kit/settings.js";
import type { Lesson, Step } from "../../../../problems/course.js";
import { Challenge } from "../french/challenge.js";
import { Guess } from "../french/guess.js";
import { CHESSBOARD, isLine, isStraight, SMALL_BOARD } from "./boards.js";

type Words<Needed extends string> = Readonly<
  Record<"title" | Needed, Message> & Partial<Record<"task" | "idea" | "moral", Message>>
>;

function challenge(
  id: string,
  board: Rules,
  from: string,
  words: Words<"story">,
  isGoal?: (position: Position) => boolean,
): Step {
  const start = parsePosition(board, from);
  const said = (message?: Message): string | undefined => message && t(message);
  const Body: Step["Body"] = () => (
    <Challenge
      rules={board}
      start={start}
      isGoal={isGoal}
      story={t(words.story)}
      task={said(words.task)}
      idea={said(words.idea)}
      moral={said(words.moral)}
    />
  );
  return { id, title: words.title, Body };
}

function guess(id: string, board: Rules, from: string, { title, story, reason }: Words<"story" | "reason">): Step {
  const start = parsePosition(board, from);
  return { id, title, Body: () => <Guess rules={board} start={start} story={t(story)} reason={t(reason)} /> };
}

function lesson(id: string, { title, summary }: Words<"summary">, steps: readonly Step[]): Lesson {
  return { id, title, summary, steps };
}

export const LESSONS: readonly Lesson[] = [
  lesson("wolf-rules", rules, [
    challenge("trap", CHESSBOARD, "b6,d6,f6,h6/g7 w", rules.trap),
    challenge("gap", CHESSBOARD, "b2,d2,e3,h2/f4 b", rules.gap),
  ]),
  lesson("wolf-line", line, [
    challenge("edge", CHESSBOARD, "a1,c1,e1,g1/c3 w", line.edge, isLine),
    challenge("follow", CHESSBOARD, "b2,d2,e1,g1/e3 w", line.follow, isStraight),
    challenge("turn", CHESSBOARD, "b2,d2,f2,h2/c3 w", line.turn, isStraight),
  ]),
  lesson("wolf-bends", bends, [
    challenge("first", CHESSBOARD, "b2,c1,e1,g1/d2 w", bends.first, isLine),
    challenge("second", CHESSBOARD, "b2,d2,f2,h2/g3 w", bends.second, isLine),
    challenge("third", CHESSBOARD, "b2,d2,e3,g3/c3 w", bends.third, isLine),
    challenge("game", CHESSBOARD, "a1,c1,e1,g1/d8 b", bends.game),
  ]),
  lesson("wolf-small", small, [
    guess("who", SMALL_BOARD, "a1,c1,e1/d6 b", small.who),
    challenge("bend", SMALL_BOARD, "b2,d2,e3/d4 b", small.bend),
    challenge("run", SMALL_BOARD, "a1,c1,e1/d6 b", small.run),
    guess("sheep-first", SMALL_BOARD, "a1,c1,e1/d6 w", small.sheepFirst),
    challenge("revenge", SMALL_BOARD, "a1,c1,e1/d6 w", small.revenge),
  ]),
];
