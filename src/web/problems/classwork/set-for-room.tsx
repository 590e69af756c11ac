import type { VNode } from "preact";
import { roomPath } from "../../../client/remote-server.js";
import type { Message } from "../../../i18n/translate.js";
import { classworkWords } from "../../../i18n/web/classwork.js";
import { type Assignment, TITLE_LENGTH } from "../../../wire/rooms.js";
import { ask } from "../../kit/network/api.js";
import { currentRoomSeat } from "../../kit/network/room-seats.js";
import { href, navigate } from "../../kit/router.js";
import { describe, t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { toast } from "../../kit/ui/notices.js";

interface ToRoomProps {
  /** It is given the room's title. */
  readonly label: Message;
  readonly route: string;
  readonly title: string;
  readonly work: object;
}

/** Gives the class some work. It shows only in a browser that hosts a room today. */
export function ToRoom({ label, route, title, work }: ToRoomProps): VNode | null {
  const seat = currentRoomSeat("host");
  if (!seat) return null;
  const set = (): Promise<void> =>
    ask(`${roomPath(seat.id)}/${route}`, seat.token, { title: title.slice(0, TITLE_LENGTH), ...work }).then(
      () => navigate(href(`rooms/${seat.id}`, { show: "classwork" })),
      (error) => toast(describe(error)),
    );
  return (
    <Button once onClick={set}>
      {t(label, { room: seat.title })}
    </Button>
  );
}

/** Sets an address in the page as the class's work. */
export const SetForRoom = ({ title, link }: Assignment): VNode => (
  <ToRoom label={classworkWords.setForRoom} route="assignment" title={title} work={{ link }} />
);
