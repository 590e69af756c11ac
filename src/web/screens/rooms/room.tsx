import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { hasCode } from "../../../core/errors.js";
import { roomWords } from "../../../i18n/web/rooms.js";
import { keepRoomSeat, type RoomSeat, roomSeatIn } from "../../kit/network/room-seats.js";
import { t } from "../../kit/settings.js";
import { ErrorText } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { actingOn } from "../../online/rooms/room-props.js";
import { useRoom } from "../../online/rooms/use-room.js";
import { roomName } from "../../online/rooms/words.js";
import { Presence } from "../../online/status.js";
import { CodeForm, ToRooms } from "./entrance.js";
import { ForgetRoom } from "./forget.js";
import { HostScreen } from "./host/console.js";
import { PlayerScreen } from "./player.js";

export function Room({ id, query }: { readonly id: string; readonly query: URLSearchParams }): VNode {
  const seat = roomSeatIn(id);
  if (seat) return <SeatedInRoom key={seat.token} seat={seat} query={query} />;
  return (
    <Page title={t(roomWords.room)} narrow>
      <p class="note">{t(roomWords.noSeat)}</p>
      <CodeForm />
    </Page>
  );
}

function SeatedInRoom({ seat, query }: { readonly seat: RoomSeat; readonly query: URLSearchParams }): VNode {
  const connection = useRoom(seat);
  const [view, refusal] = [connection.view.value, connection.refusal.value];
  useEffect(() => {
    if (view) keepRoomSeat({ ...seat, title: roomName(view) });
  }, [view?.round, view?.game]);
  const presence = <Presence state={connection.state.value} />;
  if (refusal) {
    return (
      <Page title={seat.title} narrow>
        <ErrorText error={refusal} />
        {seat.role === "player" && hasCode(refusal, "not-your-room") && <p>{t(roomWords.askToRestore)}</p>}
        <CodeForm />
        <div class="row">
          <ToRooms />
          <ForgetRoom seat={seat} />
        </div>
      </Page>
    );
  }
  if (!view) return <Page title={seat.title}>{presence}</Page>;
  const Screen = view.you.role === "host" ? HostScreen : PlayerScreen;
  return <Screen seat={seat} view={view} act={actingOn(connection, seat)} query={query} presence={presence} />;
}
