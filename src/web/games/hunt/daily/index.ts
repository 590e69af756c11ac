import type { DailyProblem } from "../../../problems/daily-problem.js";
import { cleanMoves, fastest, type Tries } from "../tasks/fastest.js";
import { huntTries } from "./stored.js";
import { dailyHunt } from "./table.js";

export default {
  problemOn(day) {
    const { start, moves } = dailyHunt(day);
    return { task: fastest, given: { rules: start.rules, position: start.position, length: moves } };
  },
  boards: huntTries,
  resultOf: (day, tries) => ({ score: tries.slips.length, clean: cleanMoves(tries, dailyHunt(day).moves) }),
} satisfies DailyProblem<Tries>;
