import {
  wolfBendsLesson as bends,
  wolfLineLesson as line,
  wolfRulesLesson as rules,
  wolfSmallLesson as small,
} from "../../../../../i18n/web/wolf-lessons.js";
import type { Lesson } from "../../../../problems/course.js";
import { challenge, guess, lesson } from "../steps.js";
import { CHESSBOARD, SMALL_BOARD } from "./boards.js";

const AS_WOLF = { side: "black" } as const;
const [TO_LINE, TO_RANK] = [{ goal: "line" }, { goal: "rank" }] as const;

export const LESSONS: readonly Lesson[] = [
  lesson("wolf-rules", rules, [
    challenge("trap", CHESSBOARD, "b6,d6,f6,h6/g7 w", rules.trap),
    challenge("gap", CHESSBOARD, "b2,d2,e3,h2/f4 b", rules.gap, AS_WOLF),
  ]),
  lesson("wolf-line", line, [
    challenge("edge", CHESSBOARD, "a1,c1,e1,g1/c3 w", line.edge, TO_LINE),
    challenge("follow", CHESSBOARD, "b2,d2,e1,g1/e3 w", line.follow, TO_RANK),
    challenge("turn", CHESSBOARD, "b2,d2,f2,h2/c3 w", line.turn, TO_RANK),
  ]),
  lesson("wolf-bends", bends, [
    challenge("first", CHESSBOARD, "b2,c1,e1,g1/d2 w", bends.first, TO_LINE),
    challenge("second", CHESSBOARD, "b2,d2,f2,h2/g3 w", bends.second, TO_LINE),
    challenge("third", CHESSBOARD, "b2,d2,e3,g3/c3 w", bends.third, TO_LINE),
    challenge("game", CHESSBOARD, "a1,c1,e1,g1/d8 b", bends.game),
  ]),
  lesson("wolf-small", small, [
    guess("who", SMALL_BOARD, "a1,c1,e1/d6 b", small.who),
    challenge("bend", SMALL_BOARD, "b2,d2,e3/d4 b", small.bend, AS_WOLF),
    challenge("run", SMALL_BOARD, "a1,c1,e1/d6 b", small.run, AS_WOLF),
    guess("sheep-first", SMALL_BOARD, "a1,c1,e1/d6 w", small.sheepFirst),
    challenge("revenge", SMALL_BOARD, "a1,c1,e1/d6 w", small.revenge),
  ]),
];
