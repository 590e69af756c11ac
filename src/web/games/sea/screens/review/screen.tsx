import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { fleetCoachWords } from "../../../../../i18n/web/coach.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { reviewWords } from "../../../../../i18n/web/review.js";
import { shell } from "../../../../../i18n/web/shell.js";
import { href, navigate, type ScreenProps } from "../../../../kit/router.js";
import { entryOf, GameRow, gamesOf } from "../../../../kit/saved/list.js";
import { UnopenedGame } from "../../../../kit/saved/unopened.js";
import { t } from "../../../../kit/settings.js";
import { besideGame, useGame, useLoaded } from "../../../../kit/store/games.js";
import { LinkButton, Segmented } from "../../../../kit/ui/controls.js";
import { Page } from "../../../../kit/ui/page.js";
import { SeaPicture } from "../../board/picture.js";
import { Favourites } from "../../coach/favourites.js";
import { FleetJudge } from "../../coach/fleet-judge.js";
import { noteFleetSeen } from "../../last-hunt/stored.js";
import { rivalsProfile } from "../../learning/stored.js";
import { playedOnline } from "../../played-online.js";
import { ShotByShot } from "../../review/shot-by-shot.js";
import { openForReview } from "../../review/subjects.js";
import { SAVED_BATTLES } from "../../saved.js";
import { SAVED_NOTES } from "../../saved-notes.js";
import { levelAt, nameAt } from "../../seated.js";
import { profileInGame } from "../../use-learning.js";

const REVIEWED = [SAVED_BATTLES, SAVED_NOTES];

export default function ReviewScreen({ path: [id], query }: ScreenProps): VNode {
  return id === undefined ? <Choice /> : <Review key={id} id={id} seat={Number(query.get("seat"))} />;
}

function Review({ id, seat }: { readonly id: string; readonly seat: number }): VNode {
  const stored = useGame(id, openForReview);
  const showsFleets = stored.status === "open" && !stored.value.unfinished && stored.value.subjects.length > 1;
  useEffect(() => void (showsFleets && noteFleetSeen(id)), [showsFleets]);
  if (stored.status !== "open") return <UnopenedGame id={id} game={stored} />;
  const { subjects, details, unfinished } = stored.value;
  const subject = subjects[seat] ?? subjects[0]!;
  const back = playedOnline(id)?.address ?? href(`${subjects.length > 1 ? "sea" : "adviser"}/${id}`);
  const backLink = <LinkButton kind="quiet" icon="back" label={t(reviewWords.back)} href={back} />;
  const whose = subjects.length > 1 && (
    <Segmented
      label={t(reviewWords.whose)}
      value={subject.seat}
      options={subjects.map((one) => ({ value: one.seat, label: nameAt(details, one.seat) }))}
      onChange={(value) => navigate(href(`review/${id}`, { seat: value }), { replace: true })}
    />
  );
  const { rules } = subject.position;
  const placed = subjects.find(({ seat }) => seat !== subject.seat)?.fleet;
  const fleet = placed && (
    <section class="card stack">
      <h2>{t(fleetCoachWords.fleetOf, { name: nameAt(details, subject.seat) })}</h2>
      <div class="review-fleet">
        <SeaPicture board={rules} ships={placed} />
      </div>
      <Favourites rules={rules} fleet={placed} />
      <FleetJudge
        rules={rules}
        fleet={placed}
        profile={levelAt(details, subject.seat) ? undefined : profileInGame(id)}
      />
    </section>
  );
  return (
    <Page title={t(playWords.review)} actions={(unfinished || subject.position.turns.length === 0) && backLink} board>
      {unfinished ? (
        <p class="note">{t(reviewWords.unfinished)}</p>
      ) : (
        <ShotByShot
          subject={subject}
          profile={rivalsProfile(details)}
          more={fleet}
          back={backLink}
          storageKey={besideGame(id, `step-${subject.seat}`)}
        >
          {whose}
        </ShotByShot>
      )}
    </Page>
  );
}

function Choice(): VNode {
  const latest = gamesOf(REVIEWED).slice(0, 50);
  const entries = latest.map((game) => entryOf(game, REVIEWED)).filter(({ summary }) => summary?.reviewable);
  const isNone = useLoaded(latest) && entries.length === 0;
  return (
    <Page title={t(playWords.review)} narrow>
      <p class="muted">{t(isNone ? reviewWords.none : reviewWords.choose)}</p>
      <ul class="game-list">
        {entries.map((entry) => (
          <GameRow key={entry.id} entry={entry} screen="review" />
        ))}
      </ul>
      <div class="row">
        <LinkButton href={href("sea")}>{t(playWords.newGame)}</LinkButton>
        <LinkButton href={href("games")}>{t(shell.games)}</LinkButton>
      </div>
    </Page>
  );
}
