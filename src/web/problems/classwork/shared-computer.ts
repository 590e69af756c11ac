// A school's computer has another pupil at it each lesson, who must not be credited with the last one's work.
import { keptSetting } from "../../kit/store/kept.js";
import { attempts, attemptsByKey, boards, doneInRooms, solved } from "../stored.js";

const joinedAs = keptSetting("joined-as", (stored) => (typeof stored === "string" ? stored : ""));

export function noteJoinedAs(name: string): void {
  joinedAs.value = name.trim();
}

/** The places whose attempts have been shown to a room's host. */
const reportedPlaces = (): string[] => [...doneInRooms.all().values()].flatMap(Object.keys);

/** Who last joined a room here, if that was not `name` and classwork is left. */
export function formerPupil(name: string): string | undefined {
  const former = joinedAs.value;
  const isOther = former !== "" && former.toLowerCase() !== name.trim().toLowerCase();
  return isOther && reportedPlaces().some((place) => attempts.at(place).value) ? former : undefined;
}

/** Work that no host has been shown stays, and so do reports that have yet to get through. */
export function forgetClasswork(): void {
  const steps = new Set<string>();
  for (const place of reportedPlaces()) {
    const [kind, part = "", work] = place.split("/");
    attempts.remove(place);
    if (kind === "lesson") steps.add(`${work}/${part}`);
    else attemptsByKey.remove(part);
  }
  solved.value = solved.value.filter((step) => !steps.has(step));
  boards.value = Object.fromEntries(Object.entries(boards.value).filter(([step]) => !steps.has(step)));
}
