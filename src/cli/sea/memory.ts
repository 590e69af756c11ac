import { KletkaError } from "../../core/errors.js";
import type { RecordDetails } from "../../core/record.js";
import { profileTerminal, profileWords } from "../../i18n/sea-profile.js";
import type { Level } from "../../sea/players/player.js";
import {
  EMPTY_PROFILE,
  gamesUnder,
  momentFor,
  type Profile,
  profileUntil,
  type SeenGame,
} from "../../sea/players/profile.js";
import { rivalName } from "../../sea/players/rivals.js";
import type { Rules } from "../../sea/rules.js";
import type { Context } from "../command.js";
import { isLearning, ProfileFile, rivalOption } from "./profile-file.js";

/** How one game in the terminal draws on a profile and adds to it. */
export interface Memory extends Pick<RecordDetails, "profileAt" | "rival"> {
  readonly profile: Profile;
  /** What to tell the user before the game. */
  readonly notice: readonly string[];
  learn(seen: SeenGame): void;
}

export const NO_MEMORY: Memory = { profile: EMPTY_PROFILE, notice: [], learn: () => {} };

/** For `sea play`. A game with a `--seed` must repeat, so it has no memory unless that is asked for. */
export function admiralsMemory({ options, out }: Context, rules: Rules, level: Level, resumed?: RecordDetails): Memory {
  if (options.learn && level !== "admiral")
    throw new KletkaError("option-needs", { option: "--learn", needed: "--level admiral" });
  const isWanted = options.learn === true || (isLearning() && options.seed === undefined);
  if (level !== "admiral" || (resumed ? resumed.profileAt === undefined : !isWanted)) return NO_MEMORY;
  const memory = memoryIn(new ProfileFile(out), resumed?.profileAt);
  if (!options.learn && !isLearning()) return { ...memory, learn: NO_MEMORY.learn };
  const games = gamesUnder(rules, memory.profile).length;
  return { ...memory, notice: [out.t(profileWords.remembers, { games }), out.t(profileTerminal.see)] };
}

/** For `sea advise`. */
export function rivalsMemory({ options, out }: Context, rules: Rules, resumed?: RecordDetails): Memory {
  const rival = rivalOption(options) ?? rivalName(resumed?.rival ?? "");
  if (!rival) return NO_MEMORY;
  const memory = memoryIn(new ProfileFile(out, rival), resumed?.profileAt);
  if (resumed?.rival && resumed.profileAt !== undefined && rivalName(resumed.rival) !== rival)
    new ProfileFile(out, resumed.rival).forget(resumed.profileAt);
  const games = gamesUnder(rules, memory.profile).length;
  return { ...memory, rival, notice: [out.t(profileWords.ofRival, { games, name: rival })] };
}

function memoryIn(file: ProfileFile, resumedAt: number | undefined): Memory {
  const whole = file.read();
  const profileAt = resumedAt ?? momentFor(whole, Date.now());
  const learn = (seen: SeenGame): void => file.add({ ...seen, began: profileAt });
  return { profileAt, profile: profileUntil(whole, profileAt), notice: [], learn };
}
