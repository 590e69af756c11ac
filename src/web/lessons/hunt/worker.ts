import type { Rules } from "../../../hunt/rules.js";
import { solve } from "../../../hunt/solver/solve.js";
import { serve } from "../../engine/serve.js";
import { type Facts, factsOf } from "./facts.js";

const api = { facts: (rules: Rules): Facts => factsOf(solve(rules)) };

export type HuntLessonsApi = typeof api;

serve(api);
