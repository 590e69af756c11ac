import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { profileWords } from "../../../../../i18n/sea-profile.js";
import type { Message } from "../../../../../i18n/translate.js";
import { profilePageWords as words } from "../../../../../i18n/web/coach.js";
import { homeWords } from "../../../../../i18n/web/home.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { allCells } from "../../../../../sea/cells.js";
import { gamesUnder, type Profile } from "../../../../../sea/players/profile.js";
import { blockedCells, type Rules } from "../../../../../sea/rules.js";
import { href, navigate, type ScreenProps } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { Button, Checkbox, LinkButton, Select } from "../../../../kit/ui/controls.js";
import { Confirm } from "../../../../kit/ui/dialog.js";
import { ErrorText, Progress, toast } from "../../../../kit/ui/notices.js";
import { Page } from "../../../../kit/ui/page.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { SeaBoard } from "../../board/board.js";
import { eraseProfile, keptProfile, knownRivals, learning, rivalOf } from "../../learning/stored.js";
import { rulesName } from "../../rules/choices.js";
import { analyst } from "../../workers/engines.js";
import { useBoardsOf } from "./boards.js";
import "./profile.css";

export default function ProfileScreen({ query }: ScreenProps): VNode {
  const rivals = knownRivals();
  const rival = rivalOf({ rival: query.get("rival") ?? undefined });
  const profile = keptProfile(rival).value;
  const boards = useBoardsOf(profile);
  const [picked, pick] = useState(0);
  const [erasing, setErasing] = useState(false);
  const board = picked < boards.length ? picked : 0;
  const rules = boards[board];
  const games = rules ? gamesUnder(rules, profile).length : 0;
  const state = rival ? profileWords.ofRival : learning.value ? profileWords.remembers : profileWords.off;
  const erase = (): void => {
    eraseProfile(rival);
    toast(t(profileWords.erased));
  };
  return (
    <Page title={t(homeWords.profileName)} narrow={!rules}>
      <div class="card stack">
        <div class="profile-choices">
          {rivals.length > 0 && (
            <Select
              label={t(words.whose)}
              value={rival ?? ""}
              options={["", ...rivals].map((value) => ({ value, label: value || t(words.me) }))}
              onChange={(value) => navigate(href("profile", value ? { rival: value } : {}), { replace: true })}
            />
          )}
          {boards.length > 1 && (
            <Select
              label={t(words.board)}
              value={board}
              options={boards.map((each, value) => ({ value, label: rulesName(each) }))}
              onChange={pick}
            />
          )}
        </div>
        <p>
          {t(state, { games, name: rival ?? "" })} <span class="muted">{t(words.private)}</span>
        </p>
        <div class="row">
          {!rival && (
            <Checkbox label={t(words.learn)} value={learning.value} onChange={(on) => (learning.value = on)} />
          )}
          <Button icon="trash" disabled={!rival && profile.games.length === 0} onClick={() => setErasing(true)}>
            {t(words.erase)}
          </Button>
          {!rival && !rules && (
            <LinkButton kind="primary" href={href("sea")}>
              {t(playWords.newGame)}
            </LinkButton>
          )}
        </div>
      </div>
      {rules && <Maps rules={rules} profile={profile} />}
      {erasing && (
        <Confirm
          title={t(rival ? words.reallyEraseRival : words.reallyErase, { name: rival ?? "" })}
          action={t(words.erase)}
          onConfirm={erase}
          onClose={() => setErasing(false)}
        >
          <p>{t(words.gamesStay)}</p>
        </Confirm>
      )}
    </Page>
  );
}

function Maps({ rules, profile }: { readonly rules: Rules; readonly profile: Profile }): VNode {
  const { value, error, busy } = useAnswer(analyst, "profileMap", [rules, profile]);
  const marks = allCells(rules).map((cell) => (blockedCells(rules).has(cell) ? "blocked" : "unknown"));
  const map = (title: Message, heat: readonly number[]): VNode => (
    <section>
      <h2>{t(title)}</h2>
      <SeaBoard label={t(title)} board={rules} marks={marks} heat={heat} />
    </section>
  );
  return (
    <div class="profile-maps">
      {busy && <Progress label={t(playWords.thinking)} />}
      <ErrorText error={error} />
      {value && map(profileWords.ships, value.ships)}
      {value?.earlyShots.some(Boolean) && map(profileWords.earlyShots, value.earlyShots)}
    </div>
  );
}
