import * as z from "zod/mini";
import { lessonWords } from "../../i18n/web/lessons.js";
import type { PupilProgress } from "../../wire/rooms.js";
import { storedKind, storedValue } from "../kit/store/kinds.js";
import { byName, further, NAMES } from "../kit/store/merges.js";
import { ATTAINMENTS, type Attempt, joined } from "./attempt.js";

const attempt = z.object({
  board: z.string(),
  attainment: z.literal(ATTAINMENTS),
  slipped: z.boolean(),
  at: z.optional(z.number()),
});

const ATTEMPTS = {
  read: (stored: unknown): Attempt => attempt.parse(stored),
  /** The board is the one last worked on. */
  merge(mine: Attempt, theirs: Attempt): Attempt {
    const latest = further<Attempt>(({ at = 0 }) => at)(mine, theirs);
    return joined(latest, latest === mine ? theirs : mine);
  },
};

/** By the name of the problem's place. */
export const attempts = storedKind({ key: "attempt:*", what: lessonWords.attempt, ...ATTEMPTS });

/** Version 1 kept work on sets by the problem's key alone. It is still read where a set has no id, as those had not. */
export const attemptsByKey = storedKind({ key: "set-work:*", ...ATTEMPTS });

/** The steps solved in version 1, each as `lesson/step`. */
export const solved = storedValue<readonly string[]>({ key: "lessons-solved", ...NAMES });

/** The practice positions solved, each as its text. */
export const practised = storedValue<readonly string[]>({ key: "hunt-practice", ...NAMES });

/** Where each board from a link was left, by `lesson/step?BOARD`. Version 1 kept one's own here too, by `lesson/step`. */
export const boards = storedValue<Readonly<Record<string, string>>>({
  key: "lessons-boards",
  empty: {},
  read: (stored) => Object.fromEntries(Object.entries(stored!).filter(([, text]) => typeof text === "string")),
  merge: (mine, theirs) =>
    byName(
      mine,
      theirs,
      further((board) => board.length),
    ),
});

/** What a pupil has done in a room, by the room's id. */
export const doneInRooms = storedKind<PupilProgress, PupilProgress>({
  key: "beside-room:*:done",
  empty: {},
  read: (stored) => ({ ...(stored as PupilProgress) }),
  merge: (mine, theirs) =>
    byName(
      mine,
      theirs,
      further((progress) => Number(progress === "solved")),
    ),
});
