import type { VNode } from "preact";
import { classworkWords } from "../../../i18n/web/classwork.js";
import { type Assignment, TITLE_LENGTH } from "../../../wire/rooms.js";
import { ask, roomPath } from "../../kit/network/api.js";
import { currentRoomSeat } from "../../kit/network/room-seats.js";
import { href, navigate } from "../../kit/router.js";
import { describe, t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { toast } from "../../kit/ui/notices.js";

/** Sets an address in the page as the class's work. It shows only in a browser that hosts a room today. */
export function SetForRoom({ title, link }: Assignment): VNode | null {
  const seat = currentRoomSeat("host");
  if (!seat) return null;
  const set = (): Promise<void> =>
    ask(`${roomPath(seat.id)}/assignment`, seat.token, { title: title.slice(0, TITLE_LENGTH), link }).then(
      () => navigate(href(`rooms/${seat.id}`, { show: "classwork" })),
      (error) => toast(describe(error)),
    );
  return (
    <Button icon="check" once onClick={set}>
      {t(classworkWords.setForRoom, { room: seat.title })}
    </Button>
  );
}
