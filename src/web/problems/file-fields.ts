import * as z from "zod/mini";
import { LIMITS } from "../../core/limits.js";

/** What every problem has in a set's file. A task adds its own fields, and refuses any other. */
export const PROBLEM_FIELDS = {
  task: z.string(),
  question: z.optional(z.string().check(z.maxLength(LIMITS.questionLength))),
};

/** The same with a position, as a game's rules and its notation. */
export const PLACED_FIELDS = { ...PROBLEM_FIELDS, rules: z.optional(z.unknown()), position: z.optional(z.string()) };
