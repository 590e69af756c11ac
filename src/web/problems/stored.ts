import type { PupilProgress } from "../../wire/rooms.js";
import { storedKind, storedValue } from "../kit/store/kinds.js";
import { byName, further, NAMES } from "../kit/store/merges.js";

/** The steps solved, each as `lesson/step`. */
export const solved = storedValue<readonly string[]>({ key: "lessons-solved", ...NAMES });

/** The practice positions solved, each as its text. */
export const practised = storedValue<readonly string[]>({ key: "hunt-practice", ...NAMES });

/** Where each step's board was left, by `lesson/step`. One from a link is under `lesson/step?BOARD`. */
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
