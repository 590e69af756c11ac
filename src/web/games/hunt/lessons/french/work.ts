import { presetRules } from "../../../../../hunt/presets.js";
import { perRules } from "../../../../../hunt/rules.js";
import { solve } from "../../../../../hunt/solver/solve.js";
import type { Difficulty } from "../../../../problems/course.js";
import type { ArguedPuzzle } from "../argued.js";
import { dealer, type PuzzleKind } from "./dealing.js";
import { type Facts, factsOf } from "./facts.js";

const studied = perRules((rules) => {
  const solution = solve(rules);
  const facts = factsOf(solution);
  return { facts, deal: dealer(solution, facts) };
});
const french = () => studied(presetRules("french-military"));

export const frenchWork = {
  facts: (): Facts => french().facts,
  exercise: (kind: PuzzleKind, seed: number, index: number, difficulty?: Difficulty): ArguedPuzzle =>
    french().deal(kind, seed, index, difficulty),
};

export type HuntLessonsApi = typeof frenchWork;
