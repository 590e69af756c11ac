import type { VNode } from "preact";
import { onlineWords } from "../../i18n/web/online.js";
import type { RoomSeat } from "../kit/network/room-seats.js";
import { href } from "../kit/router.js";
import { t } from "../kit/settings.js";
import { dayText } from "./words.js";
import "../kit/saved/saved.css";

export function RoomRow({ seat: { id, title, role, since } }: { readonly seat: RoomSeat }): VNode {
  return (
    <li class="card game-row">
      <div>
        <a href={href(`rooms/${id}`)}>{title}</a>
        <p class="muted small">
          {t(onlineWords.roomRole, { role })} · {dayText(since)}
        </p>
      </div>
    </li>
  );
}
