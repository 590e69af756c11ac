import * as z from "zod/mini";
import { registerWords } from "../../i18n/web/sets.js";
import { KEEP_BOTH, storedKind, storedTexts, storedValue } from "../kit/store/kinds.js";
import { NAMES, union } from "../kit/store/merges.js";
import { ATTAINMENTS, type Attainment } from "../problems/attempt.js";

/** Each set as the text of its file. */
export const setFiles = storedTexts({
  key: "problem-set:*",
  companions: ["problem-set-updated:", "problem-set-results:"],
  merge: () => KEEP_BOTH,
});

/** What one pupil handed in. */
export interface Entry {
  readonly name: string;
  /** By problem's key. A problem that was added later is not here. */
  readonly attainments: Readonly<Record<string, Attainment>>;
  /** When the pupil last worked on it, in seconds since 1970. A link tells that, and a typed code does not. */
  readonly at?: number;
}

/** The results for one set. */
interface Register {
  /** The problems' keys in each state that the set has had, the latest first. A code may come from any of them. */
  readonly editions: readonly (readonly string[])[];
  readonly entries: readonly Entry[];
}

const register = z.object({
  editions: z.array(z.array(z.string())),
  entries: z.array(
    z.object({
      name: z.string(),
      attainments: z.record(z.string(), z.literal(ATTAINMENTS)),
      at: z.optional(z.number()),
    }),
  ),
});

export const registers = storedKind<Register, Register>({
  key: "problem-set-results:*",
  what: registerWords.title,
  empty: { editions: [], entries: [] },
  read: (stored) => register.parse(stored),
  merge: (mine, theirs) => ({
    editions: union(mine.editions, theirs.editions),
    entries: union(mine.entries, theirs.entries),
  }),
});

/** The sets last opened to be solved, each as in its link, the latest first. */
export const givenSets = storedValue<readonly string[]>({ key: "sets-given", ...NAMES });
