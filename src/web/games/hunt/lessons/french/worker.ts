import { presetRules } from "../../../../../hunt/presets.js";
import { solve } from "../../../../../hunt/solver/solve.js";
import { serve } from "../../../../kit/worker/serve.js";
import type { Difficulty } from "../../../../problems/course.js";
import { type ArguedPuzzle, dealer, type PuzzleKind } from "./dealing.js";
import { type Facts, factsOf } from "./facts.js";

const solution = solve(presetRules("french-military"));
const facts = factsOf(solution);
const deal = dealer(solution, facts);

const api = {
  facts: (): Facts => facts,
  exercise: (kind: PuzzleKind, seed: number, index: number, difficulty?: Difficulty): ArguedPuzzle =>
    deal(kind, seed, index, difficulty),
};

export type HuntLessonsApi = typeof api;

serve(api);
