import type { VNode } from "preact";
import { onlineWords } from "../../i18n/web/online.js";
import type { RoomSeat } from "../network/room-seats.js";
import { href } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { dayText } from "./words.js";
import "../saved/saved.css";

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
