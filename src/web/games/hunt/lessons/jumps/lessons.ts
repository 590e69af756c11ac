import { fewLesson as few, pairsLesson as pairs, starLesson as star } from "../../../../../i18n/web/jump-lessons.js";
import type { Lesson } from "../../../../problems/course.js";
import { challenge, guess, lesson } from "../steps.js";
import { KAOOA, LEN_CHOA } from "./boards.js";

export const LESSONS: readonly Lesson[] = [
  lesson("jump-pairs", pairs, [
    challenge("lone", LEN_CHOA, "a1,a3,b2,c2/a2 b", pairs.lone, { side: "black" }),
    challenge("back", LEN_CHOA, "a1,b2,c2/c1 w +2", pairs.back),
    challenge("again", KAOOA, "1,5,C/2 w +4", pairs.again),
  ]),
  lesson("jump-star", star, [
    challenge("tip", KAOOA, "1,3,5,A,C,D/B w", star.tip),
    challenge("drive", KAOOA, "1,5,A,C/3 w +2", star.drive),
    challenge("whole", KAOOA, "-/- w +7", star.whole),
  ]),
  lesson("jump-few", few, [
    challenge("four", LEN_CHOA, "a2,a3,b2,c1/a1 w", few.four),
    guess("who", LEN_CHOA, "-/T w +5", few.who),
    challenge("five", LEN_CHOA, "-/T w +5", few.five),
  ]),
];
