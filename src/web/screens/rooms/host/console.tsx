import type { VNode } from "preact";
import { classworkWords } from "../../../../i18n/web/classwork.js";
import { hostWords, roomWords } from "../../../../i18n/web/rooms.js";
import { attendRoom, currentRoomSeat } from "../../../kit/network/room-seats.js";
import { href, navigate } from "../../../kit/router.js";
import { t } from "../../../kit/settings.js";
import { Button, Checkbox, LinkButton, Segmented } from "../../../kit/ui/controls.js";
import { lazy } from "../../../kit/ui/lazy.js";
import { Page } from "../../../kit/ui/page.js";
import type { RoomScreenProps } from "../../../online/rooms/room-props.js";
import { roomName } from "../../../online/rooms/words.js";
import { ForgetRoom } from "../forget.js";
import { Standings } from "../standings.js";
import { Exports } from "./exports.js";
import { RoundGames } from "./games.js";
import { MoveHost, OnlookersLink, WayIn } from "./links.js";
import { ManagePlayer } from "./manage-player.js";
import { Removed } from "./removed.js";
import { Stage } from "./stage.js";

const Classwork = lazy(() => import("./classwork.js"));

export function HostScreen({ query, presence, ...room }: RoomScreenProps): VNode {
  const { seat, view, act } = room;
  const shown = query.get("show") === "classwork" ? "classwork" : "tournament";
  const current = currentRoomSeat("host");
  const projector = (
    <LinkButton icon="screen" href={href(`projector/${seat.id}`)}>
      {t(hostWords.projector)}
    </LinkButton>
  );
  const door = (
    <section class="card stack">
      <h2>{t(hostWords.invite)}</h2>
      {view.doorOpen && <WayIn code={view.code!} />}
      <Checkbox label={t(hostWords.doorOpen)} value={view.doorOpen} onChange={(open) => act("door", { open })} />
    </section>
  );
  return (
    <Page title={roomName(view)} actions={projector}>
      {presence}
      {current && current.id !== seat.id && (
        <div class="note row">
          <p class="grows">{t(hostWords.notCurrent, { room: current.title })}</p>
          <Button onClick={() => attendRoom(seat)}>{t(roomWords.attend)}</Button>
        </div>
      )}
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
            <Stage {...room} />
            {view.games.length > 0 && <RoundGames {...room} />}
            {door}
          </div>
          <div class="stack">
            <Standings
              view={view}
              control={(row) => (row.status === "removed" ? null : <ManagePlayer {...room} row={row} />)}
            />
            <Exports {...room} />
            <Removed {...room} />
          </div>
        </div>
      )}
      <div class="row">
        <OnlookersLink seat={seat} route="projector" />
        <OnlookersLink seat={seat} route="spectators" />
        <MoveHost seat={seat} />
        {view.phase !== "playing" && <ForgetRoom seat={seat} />}
      </div>
    </Page>
  );
}
