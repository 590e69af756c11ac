import * as z from "zod/mini";
import { storedKind } from "../store/kinds.js";

/** The lowest score of a kind, such as moves or seconds, with the game that set it and the score that it beat. */
const best = z.object({ score: z.number(), game: z.string(), before: z.optional(z.number()) });

export const keptBest = storedKind({
  key: "best:*",
  read: (stored) => best.parse(stored),
  merge: (mine, theirs) => (theirs.score < mine.score ? theirs : mine),
}).at;
