import type { DailyProblem } from "../../../problems/daily-problem.js";
import { outshoot } from "../tasks/outshoot.js";
import { fleetTries } from "./stored.js";
import { dailyFleet, FLEET_RULES } from "./table.js";

export default {
  problemOn: (day) => ({ task: outshoot, given: { ...dailyFleet(day), rules: FLEET_RULES, day } }),
  boards: fleetTries,
  resultOf: (day, { shots }) => ({ score: shots.length, admiral: dailyFleet(day).admiral.length }),
} satisfies DailyProblem<{ shots: number[] }>;
