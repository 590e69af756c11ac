import type { VNode } from "preact";
import { profileWords } from "../../../../i18n/sea-profile.js";
import { profilePageWords } from "../../../../i18n/web/coach.js";
import { gamesUnder } from "../../../../sea/players/profile.js";
import type { Rules } from "../../../../sea/rules.js";
import { href } from "../../../kit/router.js";
import { t } from "../../../kit/settings.js";
import { keptProfile, learning } from "./stored.js";

/** Tells the player that Admiral learns. */
export function LearningNotice({ rules }: { readonly rules: Rules }): VNode {
  const games = gamesUnder(rules, keptProfile().value).length;
  return (
    <p class="muted small">
      {t(learning.value ? profileWords.remembers : profileWords.off, { games })}{" "}
      <a href={href("profile")}>{t(learning.value ? profilePageWords.open : profilePageWords.openWhenOff)}</a>
    </p>
  );
}
