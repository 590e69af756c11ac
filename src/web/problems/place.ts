import { type Attempt, type HeldAttempt, joined, UNTRIED } from "./attempt.js";
import { attempts } from "./stored.js";

/**
 * Where a problem stands. Attempts and a room's progress are both kept under its name, which holds identities alone:
 * never a title or a number.
 */
export interface Place {
  readonly kind: "lesson" | "problem" | "race";
  /** A lesson's id and its step's, or a set's id and the problem's key. A race never changes, so there the part is a number. */
  readonly work: string;
  readonly part: string;
}

export const placeName = ({ kind, work, part }: Place): string => `${kind}/${part}/${work}`;

/** A place with the attempt that is kept there. */
export interface PlacedAttempt extends HeldAttempt {
  readonly place: Place;
}

/** `earlier` reads what version 1 kept, which stays where it is, so that an old backup can still add to it. */
export function attemptAt(place: Place, earlier?: () => Attempt | undefined): PlacedAttempt {
  const stored = attempts.at(placeName(place));
  return {
    place,
    get value() {
      const [own, old] = [stored.value, earlier?.()];
      return own && old ? joined(own, old) : (own ?? old ?? UNTRIED);
    },
    set value(attempt) {
      stored.value = attempt;
    },
  };
}
