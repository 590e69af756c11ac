import type { VNode } from "preact";
import { roomWords } from "../../../i18n/web/rooms.js";
import { forgetRoomSeat, type RoomSeat } from "../../kit/network/room-seats.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { AskFirst } from "./ask-first.js";

export function ForgetRoom({ seat }: { readonly seat: RoomSeat }): VNode {
  const forget = (): void => {
    navigate(href("rooms"), { replace: true });
    forgetRoomSeat(seat.id);
  };
  return (
    <AskFirst
      icon="trash"
      action={t(roomWords.forget)}
      question={t(roomWords.reallyForget)}
      help={t(roomWords.forgetHelp, { role: seat.role })}
      onConfirm={forget}
    />
  );
}
