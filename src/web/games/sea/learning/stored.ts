import type { Signal } from "@preact/signals";
import type { RecordDetails } from "../../../../core/record.js";
import { profilePageWords } from "../../../../i18n/web/coach.js";
import {
  checkProfile,
  EMPTY_PROFILE,
  joinProfiles,
  type Profile,
  profileUntil,
} from "../../../../sea/players/profile.js";
import { keptChoice } from "../../../kit/store/kept.js";
import { storedKind } from "../../../kit/store/kinds.js";

const PROFILE = { what: profilePageWords.what, empty: EMPTY_PROFILE, read: checkProfile, merge: joinProfiles };
const own = storedKind({ key: "profile:own", ...PROFILE });
const rivals = storedKind({ key: "profile:rival:*", ...PROFILE });

export const learning = keptChoice("profile:learning", [true, false]);

/** A rival's, or else the player's own. */
export const keptProfile = (rival?: string): Signal<Profile> => (rival ? rivals.at(rival) : own.at(""));

export const eraseProfile = (rival?: string): void => (rival ? rivals.remove(rival) : own.remove(""));

export const knownRivals = (): string[] => rivals.ids().sort();

export function addRival(rival: string): void {
  if (!knownRivals().includes(rival)) rivals.at(rival).value = { ...EMPTY_PROFILE };
}

/** Notes whose rival was erased, or that came from elsewhere, are filed under nobody. */
export const rivalOf = ({ rival }: RecordDetails): string | undefined => knownRivals().find((known) => known === rival);

/** What shapes the advice in these notes. */
export function rivalsProfile(details: RecordDetails): Profile | undefined {
  const rival = rivalOf(details);
  return rival === undefined ? undefined : profileUntil(keptProfile(rival).value, details.profileAt ?? 0);
}
