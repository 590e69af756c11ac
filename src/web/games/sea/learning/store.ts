import type { Signal } from "@preact/signals";
import type { RecordDetails } from "../../../../core/record.js";
import { profilePageWords } from "../../../../i18n/web/coach.js";
import { checkProfile, EMPTY_PROFILE, type Profile, profileUntil } from "../../../../sea/players/profile.js";
import { eraseKept, keptOrSetAside } from "../../../kit/store/set-aside.js";
import { keptChoice, keysUnder, writeText } from "../../../kit/store/storage.js";

const RIVAL = "profile:rival:";
const keyOf = (rival?: string): string => (rival ? RIVAL + rival : "profile:own");

export const learning = keptChoice("profile:learning", [true, false]);

/** A rival's, or else the player's own. */
export function keptProfile(rival?: string): Signal<Profile> {
  return keptOrSetAside(keyOf(rival), profilePageWords.what, (stored) =>
    stored === undefined ? EMPTY_PROFILE : checkProfile(stored),
  );
}

export const eraseProfile = (rival?: string): void => eraseKept(keyOf(rival));

export function knownRivals(): string[] {
  return keysUnder(RIVAL)
    .map((key) => key.slice(RIVAL.length))
    .sort();
}

export function addRival(rival: string): void {
  if (!knownRivals().includes(rival)) writeText(keyOf(rival), JSON.stringify(EMPTY_PROFILE));
}

/** Notes whose rival was erased, or that came from elsewhere, are filed under nobody. */
export const rivalOf = ({ rival }: RecordDetails): string | undefined => knownRivals().find((known) => known === rival);

/** What shapes the advice in these notes. */
export function rivalsProfile(details: RecordDetails): Profile | undefined {
  const rival = rivalOf(details);
  return rival === undefined ? undefined : profileUntil(keptProfile(rival).value, details.profileAt ?? 0);
}
