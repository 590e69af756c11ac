import type { Signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import * as z from "zod/mini";
import { otherSeat, SEATS, type Seat } from "../../../core/seat.js";
import { learn, momentFor, type Profile, profileUntil, seenOf } from "../../../sea/players/profile.js";
import { besideGame } from "../../kit/store/games.js";
import { keptBeside } from "../../kit/store/kept.js";
import { keptProfile, learning } from "./learning/stored.js";
import { levelAt, type SeatedBattle } from "./seated.js";

const mark = z.object({ profileAt: z.number(), learnt: z.boolean() });

/** It is kept beside the game, and not in its record, so that nothing of the profile is exported. */
const keptMark = (id: string): Signal<z.infer<typeof mark> | undefined> =>
  keptBeside(besideGame(id, "profile"), (stored) => mark.safeParse(stored).data);

function seatFacingAdmiral({ details }: SeatedBattle): Seat | undefined {
  return SEATS.find((seat) => !levelAt(details, seat) && levelAt(details, otherSeat(seat)) === "admiral");
}

/** What Admiral knew of the player when a game began. */
export function profileInGame(id: string): Profile | undefined {
  const profileAt = keptMark(id).value?.profileAt;
  return profileAt === undefined ? undefined : profileUntil(keptProfile().value, profileAt);
}

/** The profile that Admiral plays this game by. The game is added to the profile once, when it ends. */
export function useLearning(id: string, seated: SeatedBattle): Profile | undefined {
  const { game } = seated;
  const seat = seatFacingAdmiral(seated);
  const [state, profile] = [keptMark(id), keptProfile()];
  const isFresh = seat !== undefined && game.events.length === 0 && learning.value;
  const opening = useMemo(() => (isFresh ? momentFor(profile.value, Date.now()) : undefined), [id]);
  const profileAt = state.value?.profileAt ?? opening;

  useLayoutEffect(() => {
    if (profileAt === undefined || seat === undefined) return;
    const learnt = game.phase === "over";
    if (learnt && !state.value?.learnt && learning.value) {
      profile.value = learn(profile.value, { ...seenOf(game, seat), began: profileAt, at: Date.now() });
    }
    if (state.value?.learnt !== learnt) state.value = { profileAt, learnt };
  }, [game.phase]);
  return profileAt === undefined ? undefined : profileUntil(profile.value, profileAt);
}
