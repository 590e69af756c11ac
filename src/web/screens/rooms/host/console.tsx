import type { VNode } from "preact";
import { classworkWords } from "../../../../i18n/web/classwork.js";
import { hostWords, roomWords } from "../../../../i18n/web/rooms.js";
import { href, navigate } from "../../../kit/router.js";
import { t } from "../../../kit/settings.js";
import { Checkbox, LinkButton, Segmented } from "../../../kit/ui/controls.js";
import { lazy } from "../../../kit/ui/lazy.js";
import { Page } from "../../../kit/ui/page.js";
import { hasPair, type RoomProps, type RoomScreenProps } from "../../../online/rooms/room-props.js";
import { StartRound } from "../../../online/rooms/start-round.js";
import { roomName, stageText, termsText } from "../../../online/rooms/words.js";
import { AskFirst } from "../ask-first.js";
import { ForgetRoom } from "../forget.js";
import { Standings } from "../standings.js";
import { Exports } from "./exports.js";
import { RoundGames } from "./games.js";
import { MoveHost, SpectatorsLink, WayIn } from "./links.js";
import { ManagePlayer } from "./manage-player.js";

const Classwork = lazy(() => import("./classwork.js"));

export function HostScreen({ query, presence, ...room }: RoomScreenProps): VNode {
  const { seat, view, act } = room;
  const shown = query.get("show") === "classwork" ? "classwork" : "tournament";
  const projector = (
    <LinkButton icon="zoomIn" href={href(`projector/${seat.id}`)}>
      {t(hostWords.projector)}
    </LinkButton>
  );
  const door = view.phase !== "over" && (
    <section class="card stack">
      <h2>{t(hostWords.invite)}</h2>
      {view.doorOpen && <WayIn code={view.code!} />}
      <Checkbox label={t(hostWords.doorOpen)} value={view.doorOpen} onChange={(open) => act("door", { open })} />
    </section>
  );
  return (
    <Page title={roomName(view)} actions={projector}>
      {presence}
      <Segmented
        label={t(hostWords.show)}
        hideLabel
        value={shown}
        options={[
          { value: "tournament", label: t(roomWords.format) },
          { value: "classwork", label: t(classworkWords.classwork) },
        ]}
        onChange={(show) => navigate(href(`rooms/${seat.id}`, { show }), { replace: true })}
      />
      {shown === "classwork" ? (
        <>
          <Classwork {...room} />
          {door}
        </>
      ) : (
        <div class="room-columns">
          <div class="stack">
            <NextRound {...room} />
            {view.games.length > 0 && <RoundGames {...room} />}
            {door}
          </div>
          <div class="stack">
            <Standings
              view={view}
              control={(row) => (row.status === "removed" ? null : <ManagePlayer {...room} row={row} />)}
            />
            {view.round > 0 && <Exports {...room} />}
          </div>
        </div>
      )}
      <div class="row">
        <SpectatorsLink seat={seat} />
        <MoveHost seat={seat} />
        {view.phase === "over" ? (
          <ForgetRoom seat={seat} />
        ) : (
          <AskFirst
            icon="flag"
            action={t(hostWords.finish)}
            question={t(hostWords.reallyFinish)}
            help={t(hostWords.finishHelp)}
            onConfirm={() => act("finish")}
          />
        )}
      </div>
    </Page>
  );
}

function NextRound({ view, act }: RoomProps): VNode {
  const { phase, round, lastRound, games } = view;
  const count = games.filter(({ over }) => !over).length;
  const ahead = round > 0 ? t(hostWords.unfinished, { count }) : t(hostWords.roundsAhead, { count: lastRound });
  return (
    <section class="card stack">
      <h2>{stageText(view)}</h2>
      <p class="muted small">{termsText(view)}</p>
      {phase !== "over" && (
        <div class="row">
          <p class="grows" role="status">
            {hasPair(view) || count > 0 ? ahead : t(hostWords.needTwo)}
          </p>
          {(round === 0 || round < lastRound) && <StartRound view={view} act={act} />}
        </div>
      )}
    </section>
  );
}
